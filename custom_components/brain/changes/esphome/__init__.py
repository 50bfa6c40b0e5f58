"""The steps that change ESPHome's folder."""
