# The names that people's automations, scripts and prompts depend on. Add to it; rename nothing.

# Claude's tools. read: offered to a run that only reads. act: never offered to one.
# At voice reach, N: not offered. E: only for a named, exposed entity.
tools:
  get_entity_state: read
  get_all_states: read
  get_areas: read
  get_registry: read N
  get_entity_counts: read N
  get_history: read
  get_statistics: read
  get_weather_forecast: read E
  get_camera_snapshot: read E
  get_logbook: read E
  get_error_log: read N
  get_ha_config: read
  get_services: read
  get_service_details: read
  get_supervisor_info: read N
  list_dashboards: read N
  get_dashboard: read N
  explain_change: read
  get_activity: read N
  get_findings: read N
  get_health: read N
  explain_decision: read N
  get_automations: read N
  get_automation_trace: read N
  get_automation_config: read N
  search_related: read N
  get_house_model: read N
  get_baseline: read E
  what_is_normal: read E
  room_physics: read N
  appliance_status: read E
  house_rhythm: read
  door_habits: read E
  habits: read E
  simulate_automation: read N
  recall: read
  call_service: act
  control_light: act
  control_climate: act
  control_media_player: act
  control_cover: act
  control_fan: act
  control_switch: act
  control_lock: act
  control_alarm: act
  control_vacuum: act
  activate_scene: act
  run_script: act
  send_notification: act
  fire_event: act N
  reload_config: act N
  render_template: act N
  remember_fact: act
  offer_resolutions: act N
  set_device_class: act N
  show_switch_as: act N
  stop_showing_switch_as: act N
  set_sensor_display: act N
  minecraft_status: read
  minecraft_teleport: act
  minecraft_player: act
  minecraft_world: act
  minecraft_command: act N
  minecraft_server: act N
  minecraft_addons: act
  label_printer_status: read
  print_label: act
  bright_status: read
  bright_show: act
  esphome_list_devices: read N
  esphome_get_config: read N
  esphome_write_config: act N
  esphome_create_device: act N
  esphome_delete_device: act N
  esphome_validate: read N
  esphome_compile: act N
  esphome_install: act N
  esphome_clean: act N
  esphome_update_firmware: act N
  esphome_logs: read N
  esphome_job: read N
  esphome_set_secret: act N
  music_assistant_status: read N
  music_assistant_search: read N
  music_assistant_query: read N
  music_assistant_player: act N
  music_assistant_play: act N
  music_assistant_remove_players: act N
  music_assistant_command: act N

more_tools:
  find_references: read N
  why_not: read N
  get_calendar_events: read E
  get_todo_items: read E
  get_energy: read N
  set_timer: act
  save_automation: act N
  save_script: act N
  save_scene: act N
  replace_entity: act N
  configure_helper: act N
  undo_change: act N

# Fields: * is required, and = gives the default.
power_tools:
  create_area: name* icon aliases floor_id dry_run=false
  delete_area: area_id* dry_run=false
  rename_area: area_id* name* dry_run=false
  set_area_aliases: area_id* aliases* dry_run=false
  set_area_icon: area_id* icon dry_run=false
  add_device_to_area: area_id* device_id* dry_run=false
  remove_device_from_area: device_id* dry_run=false
  add_entity_to_area: area_id* entity_id* dry_run=false
  remove_entity_from_area: entity_id* dry_run=false
  create_floor: name* icon level aliases dry_run=false
  delete_floor: floor_id* dry_run=false
  rename_floor: floor_id* name* dry_run=false
  update_floor: floor_id* icon level aliases dry_run=false
  add_area_to_floor: floor_id* area_id* dry_run=false
  remove_area_from_floor: area_id* dry_run=false
  create_label: name* icon color description dry_run=false
  rename_label: label_id* name* dry_run=false
  update_label: label_id* icon color description dry_run=false
  delete_label: label_id* dry_run=false
  add_label: label_id* entity_id device_id area_id dry_run=false
  remove_label: label_id* entity_id device_id area_id dry_run=false
  rename_entity: entity_id* name* dry_run=false
  change_entity_id: entity_id* new_entity_id* update_references=false dry_run=false
  enable_entity: entity_id* dry_run=false
  disable_entity: entity_id* dry_run=false
  hide_entity: entity_id* dry_run=false
  unhide_entity: entity_id* dry_run=false
  set_entity_aliases: entity_id* aliases* dry_run=false
  set_entity_icon: entity_id* icon dry_run=false
  delete_orphaned_entities: entity_id dry_run=true
  set_device_class: entity_id* device_class confirm_safety=false dry_run=false
  show_switch_as: entity_id* target_domain* invert dry_run=false
  stop_showing_switch_as: entity_id* dry_run=false
  set_sensor_display: entity_id* display_precision unit_of_measurement dry_run=false
  rename_device: device_id* name* dry_run=false
  enable_device: device_id* dry_run=false
  disable_device: device_id* dry_run=false
  delete_device: device_id* dry_run=false
  delete_orphaned_devices: device_id dry_run=true
  enable_integration: config_entry_id* dry_run=false
  disable_integration: config_entry_id* dry_run=false
  reload_integration: config_entry_id* dry_run=false
  delete_integration: config_entry_id* dry_run=false
  create_helper: helper_type* name* options dry_run=false
  delete_helper: entity_id* dry_run=false
  create_zone: name* latitude* longitude* radius=100 icon passive dry_run=false
  update_zone: entity_id* name latitude longitude radius icon passive dry_run=false
  delete_zone: entity_id* dry_run=false
  create_person: name* user_id device_tracker dry_run=false
  delete_person: entity_id* dry_run=false
  rename_person: entity_id* name* dry_run=false
  add_device_tracker_to_person: entity_id* device_tracker* dry_run=false
  remove_device_tracker_from_person: entity_id* device_tracker* dry_run=false
  import_blueprint: url* dry_run=false
  import_statistics: statistic_id* has_mean* has_sum* stats* name unit_of_measurement dry_run=true
  create_user: name* username password admin=false dry_run=false
  delete_user: user_id* dry_run=false
  enable_user: user_id* dry_run=false
  disable_user: user_id* dry_run=false
  find_orphaned_references: create_issue=false dry_run=false
  update_dashboard: url_path* config* take_control=false view_index dry_run=false
  restore_dashboard: url_path backup dry_run=false
  reset_dashboard_config: url_path* dry_run=false
  create_dashboard: url_path* title* icon show_in_sidebar=true require_admin=false dry_run=false
  delete_dashboard: url_path* dry_run=false
  add_dashboard_resource: url* res_type=module dry_run=false
  remove_dashboard_resource: url* dry_run=false
  create_repair_issue: title* description* severity=warning persistent=false issue_id dry_run=false
  remove_repair_issue: issue_id* dry_run=false

actions:
  add_memory: fact* confidence source=service
  add_todo: text*
  answer_question: answer* question ts
  ask: question* schema tools=read_only model timeout
  check: ""
  clear_conversation: conversation_id
  intent: sentence*
  run_insight: name
  run_task: prompt* notify notify_entity model timeout schema tools=full
  send_prompt: prompt* model timeout
  study: topic

more_actions:
  find_references: id*
  remove_automation: id* dry_run
  replace_entity: entity_id* new_entity_id* dry_run
  replay: config entity_id days
  save_automation: config* dry_run
  undo: change_id*

# Each with its attributes. The last two belong to an insight job called Morning Briefing.
entities:
  ai_task.brain_system_ai_task: ""
  binary_sensor.brain_memory_waiting_on_you: pending
  binary_sensor.brain_system_assist_healthy: workers spare last_latency_ms
  button.brain_system_run_house_checks: ""
  conversation.brain: ""
  sensor.brain_findings_open_findings: critical serious warning info findings newest
  sensor.brain_house: sentence rooms_in_use unusual_together because coming_up published_age_minutes
  sensor.brain_memory_facts_learned: ""
  sensor.brain_memory_last_learned: fact
  sensor.brain_usage_limits_health: reason switch
  sensor.brain_usage_limits_session_usage: resets_at data_source last_updated
  sensor.brain_usage_limits_session_usage_resets_at: utilization
  sensor.brain_usage_limits_usage_tracker: ""
  sensor.brain_usage_limits_weekly_usage: resets_at data_source last_updated
  sensor.brain_usage_limits_weekly_usage_resets_at: utilization
  todo.brain_system_brain: ""
  button.morning_briefing_run_now: ""
  sensor.morning_briefing_insight: preview markdown card_yaml

states:
  sensor.brain_house: home away asleep waking guests
  sensor.brain_usage_limits_health: ok degraded failed
  sensor.brain_usage_limits_usage_tracker: ok no_oauth_token api_key_has_no_usage_limits stale not_running

events:
  brain_case: case_id kind claim title severity status entity_id fixable source answers
  brain_case_ended: case_id kind claim ending
  brain_change: case_id claim entity_id change
  brain_finding: finding text severity entity_id fixable source ts name message
  brain_insight_complete: name entity_id success preview
  brain_learned: fact source name message
  brain_task_complete: task_id status

options:
  additional_directories: { default: [] }
  ask_why: { default: true }
  assist_fast_mode: { default: true }
  auto_enabled: { default: true }
  auto_generate_context: { default: true }
  auto_launch_claude: { default: true }
  auto_refresh_hours: { default: 24, range: [0, 168], also: refresh_hours }
  budget_percent: { default: 25, range: [5, 100] }
  capture: { default: false }
  chat_max_sessions: { default: 3, range: [1, 8] }
  chat_model: { default: "" }
  checks_interval_hours: { default: 6, range: [0, 168] }
  dangerously_skip_permissions: { default: false }
  edit_journal_days: { default: 14, range: [0, 365] }
  enable_assist_integration: { default: true }
  enable_automation_integration: { default: true }
  enable_ha_mcp_server: { default: true }
  enable_insights: { default: true }
  enable_mobile_ui: { default: true }
  enable_terminal: { default: true }
  esphome_dashboard_url: { default: "" }
  esphome_ha_token: { default: "" }
  findings_notify_min_severity: { default: critical, choices: [info, warning, serious, critical] }
  findings_notify_service: { default: "" }
  gather_mode: { default: search, choices: [search, snapshot] }
  generation_timeout_minutes: { default: 8, range: [2, 30], also: timeout_minutes }
  history_days: { default: 7, range: [1, 30] }
  history_keep_days: { default: 30, range: [0, 365] }
  history_keep_runs: { default: 40, range: [0, 200] }
  learning: { default: true }
  memory_injection: { default: true }
  memory_max_kb: { default: 32, range: [1, 64] }
  model: { default: "" }
  morning_brief: { default: false }
  morning_brief_hour: { default: "7", range: [0, 23] }
  music_assistant_token: { default: "" }
  music_assistant_url: { default: "" }
  notify_quiet_end: { default: "7", range: [0, 23] }
  notify_quiet_start: { default: "22", range: [0, 23] }
  onboarded: { default: false }
  overnight_check: { default: true }
  plan: { default: pro, choices: [pro, max5, max20] }
  protected_entities: { default: [] }
  refresh_mode: { default: changed, choices: [changed, always] }
  self_healing: { default: false }
  study_timeout_minutes: { default: 30, range: [2, 120] }
  terminal_ui: { default: chat, choices: [chat, classic] }
  weekly_report: { default: false }
  weekly_report_day:
    default: sunday
    choices: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]

# In config.yaml. The folders that hold other apps' secrets are off until someone opens them.
app_options:
  access_addon_configs: false
  access_addons: false
  access_backup: false
  access_media: true
  access_share: true
  log_level: info
  persistent_apt_packages: []
  persistent_pip_packages: []
