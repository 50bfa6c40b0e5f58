# Our own assessment. Home Assistant grades only the integrations that it ships, so the manifest
# claims no tier. Pages are in the repository's docs/ folder, and in the panel's Manual.
rules:
  # Bronze
  action-setup:
    status: done
    comment: All are registered in async_setup, and say so if the entry is not loaded.
  appropriate-polling:
    status: exempt
    comment: No entity polls.
  brands:
    status: done
    comment: The icons are in brand/, as a custom integration's are.
  common-modules:
    status: done
    comment: The base entity is in entity.py. With nothing to poll, there is no coordinator.
  config-flow:
    status: done
    comment: Each field has a description. The pairing is the entry's data, and settings its options.
  config-flow-test-coverage:
    status: done
    comment: The tests reach each line of the config, options and subentry flows.
  dependency-transparency:
    status: done
    comment: The one requirement is jsonschema, which is open source under the MIT licence.
  docs-actions:
    status: done
    comment: actions.md, and the pages that it links to.
  docs-conditions:
    status: exempt
    comment: It adds no conditions.
  docs-high-level-description:
    status: done
    comment: The README's first lines.
  docs-installation-instructions:
    status: done
    comment: The README, and shim.md for the part that runs Claude Code.
  docs-removal-instructions:
    status: done
    comment: settings.md, under Removal.
  docs-triggers:
    status: exempt
    comment: It adds no triggers. The events that it fires are in actions.md.
  entity-event-setup:
    status: done
    comment: Entities subscribe in async_added_to_hass, and unsubscribe by async_on_remove.
  entity-unique-id:
    status: done
    comment: Made of the device and the key, or of the subentry's id.
  has-entity-name:
    status: done
    comment: Every entity sets it. Only their first ids are fixed, to be the same in each language.
  runtime-data:
    status: done
    comment: The entry's runtime_data is the typed Runtime.
  test-before-configure:
    status: done
    comment: A pairing is kept only after the shim has accepted its token and protocol version.
  test-before-setup:
    status: exempt
    comment: >-
      The checks and actions need no shim, so one that is away must not stop set-up. It is dialled in
      the background. A store that cannot be read does stop set-up, with a ConfigEntryError.
  unique-config-entry:
    status: done
    comment: The flow refuses a second entry. With single_config_entry, discovery could not pair it.

  # Silver
  action-exceptions:
    status: done
    comment: A caller's mistake is a ServiceValidationError, and a failure a HomeAssistantError.
  config-entry-unloading:
    status: done
    comment: Unloading, or a set-up that fails, ends every timer and listener that the entry began.
  docs-configuration-parameters:
    status: done
    comment: settings.md, under Options; voice.md and insight-jobs.md for the subentries.
  docs-installation-parameters:
    status: done
    comment: settings.md, under Set-up.
  entity-unavailable:
    status: exempt
    comment: >-
      The count of findings and the usage sensors are unavailable while they have no figure. The
      agents and the AI Task entity stay available while the shim is away, on purpose: a call then
      redials it, or says what is wrong. The health and Assist healthy sensors show the outage.
  integration-owner:
    status: todo
    comment: The manifest names no code owner, as the project has no public address yet.
  log-when-unavailable:
    status: done
    comment: One warning when the shim cannot be reached or the reason changes, one line on its return.
  parallel-updates:
    status: done
    comment: Each platform sets 0, since runs have a queue of their own.
  reauthentication-flow:
    status: done
    comment: It starts when the shim refuses its token, or Anthropic the credential.
  test-coverage:
    status: todo
    comment: The rule asks for more than 95% of each module, which about one in five does not reach.

  # Gold
  devices:
    status: done
    comment: Each entity belongs to a service device.
  diagnostics:
    status: done
    comment: diagnostics.md says what they hold and what is left out.
  discovery:
    status: done
    comment: The Supervisor announces the app. A shim that runs elsewhere is entered by hand.
  discovery-update-info:
    status: done
    comment: A new address or token from the paired app updates the entry.
  docs-data-update:
    status: done
    comment: findings.md says when the checks run, and usage.md where the usage figures come from.
  docs-examples:
    status: done
    comment: ask.md has automations to copy.
  docs-known-limitations:
    status: done
    comment: The README's Limits, limits.md, and what safety.md does not promise.
  docs-supported-devices:
    status: exempt
    comment: It is a service, and connects to no devices of its own.
  docs-supported-functions:
    status: done
    comment: actions.md lists the entities, and each feature has a page.
  docs-troubleshooting:
    status: done
    comment: doctor.md, failures.md, and the table of failures in ask.md.
  docs-use-cases:
    status: done
    comment: The README, and the pages of the features.
  dynamic-devices:
    status: done
    comment: A new voice agent or insight job gets its device with no reload.
  entity-category:
    status: done
    comment: The usage tracker and Assist healthy are diagnostic. Health is meant for dashboards.
  entity-device-class:
    status: done
    comment: Times, money and enumerations have theirs. None fits the counts or the binary sensors.
  entity-disabled-by-default:
    status: exempt
    comment: There are few entities, and none is noisy or of rare use.
  entity-translations:
    status: done
    comment: In English and German. An agent has the name that it was given.
  exception-translations:
    status: done
    comment: brAIn's errors carry a translation key, in English and German.
  icon-translations:
    status: done
    comment: The icons of entities and actions are in icons.json.
  reconfiguration-flow:
    status: done
    comment: It adds, changes or drops the shim. Subentries can be edited too.
  repair-issues:
    status: done
    comment: For findings, held changes, brAIn's own health, and a shim of another version.
  stale-devices:
    status: done
    comment: An agent's or a job's device goes with its subentry. The other four are permanent.

  # Platinum
  async-dependency:
    status: exempt
    comment: No library talks to the shim. jsonschema does no I/O, and runs off the event loop.
  inject-websession:
    status: done
    comment: Its connections use sessions from Home Assistant's aiohttp_client helper.
  strict-typing:
    status: done
    comment: scripts/lint runs strict mypy on all of it, with types-jsonschema for the requirement.
