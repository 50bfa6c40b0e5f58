# All made up.
home_latitude: 51.47791
home_longitude: -0.00148
guest_wifi_password: sample-teapot-marmalade-41
doorbell_webhook_id: sample-doorbell-7f3a9c52e1
