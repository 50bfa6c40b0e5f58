# The bell push calls a webhook.
automation:
  - id: doorbell
    alias: Doorbell
    triggers:
      - trigger: webhook
        webhook_id: !secret doorbell_webhook_id
        allowed_methods: [POST]
        local_only: true
    actions:
      - action: notify.mobile_app_resident_1_phone
        data:
          message: Someone is at the door.
