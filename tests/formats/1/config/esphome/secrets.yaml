wifi_ssid: made-up-diss_ifiw
wifi_password: made-up-drowssap_ifiw
porch_api_key: made-up-yek_ipa_hcrop
porch_ota_password: made-up-drowssap_ato_hcrop
porch_hotspot_password: made-up-drowssap_topstoh_hcrop
relay: made-up-yaler
