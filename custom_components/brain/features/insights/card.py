"""The dashboard card that shows a job's report."""

import json

import yaml


def card_yaml(name: str, entity_id: str, fallback: str) -> str:
    """Return a Markdown card, ready to paste."""
    content = (
        f"{{{{ state_attr('{entity_id}', 'markdown') "
        f"or {json.dumps(fallback, ensure_ascii=False)} }}}}"
    )
    head = yaml.safe_dump({"type": "markdown", "title": name}, sort_keys=False, allow_unicode=True)
    return f"{head}content: >-\n  {content}\n"
