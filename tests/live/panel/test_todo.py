"""The to-do pane, beside Home Assistant's own view of the same list."""

from playwright.sync_api import expect

from .browser import audit, go

TODO = "todo.brain_system_brain"
HOSTILE = "<img src=x onerror=\"console.error('ran')\">"


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def box(page, name):
    return page.get_by_role("checkbox", name=name)


def items(house):
    listed = house.call("todo.get_items", {"entity_id": TODO}, response=True)[TODO]["items"]
    return {item["summary"]: item for item in listed}


def test_the_life_of_a_chore(house, page):
    go(page, "/brain/todo")
    expect(page.get_by_text("Nothing to do")).to_be_visible()
    audit(page)
    rows, toast = page.locator("brain-todo-pane li"), page.locator("brain-toast")

    page.get_by_label("Add a to-do").fill("Descale")
    page.keyboard.press("Enter")
    expect(rows).to_have_count(1)
    house.call("todo.add_item", {"entity_id": TODO, "item": HOSTILE, "description": "x" * 300})
    expect(rows.last).to_contain_text(HOSTILE)

    press(page, "Edit: Descale")
    page.get_by_label("What is to be done").fill("Rinse")
    page.get_by_label("Description").fill("Twice")
    page.get_by_label("Due date").fill("2020-03-31")
    page.get_by_label("Time", exact=True).fill("18:00")
    audit(page)
    press(page, "Save")
    expect(rows.first).to_contain_text("Overdue · Tue, March 31, 2020, 6:00")
    expect(page.get_by_role("button", name="Edit: Rinse")).to_be_focused()
    assert items(house)["Rinse"]["description"] == "Twice"

    box(page, "Rinse").dblclick()
    expect(rows).to_have_count(1)
    expect(box(page, HOSTILE)).to_be_focused()
    assert [items(house)[key]["status"] for key in ("Rinse", HOSTILE)] == [
        "completed",
        "needs_action",
    ]
    press(page, "Done (1)")
    audit(page)

    press(page, "Clear done")
    expect(rows).to_have_count(1)
    expect(toast).to_contain_text("To-do deleted")
    press(toast, "Undo")
    box(page, "Rinse").press("Space")
    expect(page.get_by_role("button", name="Clear done")).to_have_count(0)
    assert items(house)["Rinse"]["status"] == "needs_action"

    press(page, "Edit: Rinse")
    press(page, "Delete")
    expect(rows).to_have_count(1)
    expect(box(page, HOSTILE)).to_be_focused()
    assert "Rinse" not in items(house)


def test_a_listed_finding_is_ticked_and_taken_back(house, page):
    finding = house.ws("brain/findings/list")["findings"][0]
    house.ws("brain/findings/answer", finding_id=finding["id"], answer="add_to_list")
    go(page, "/brain/todo")
    link = page.get_by_role("link", name=finding["title"])
    expect(link).to_have_attribute("href", f"/brain/findings/{finding['id']}")
    audit(page)

    box(page, finding["title"]).click()
    expect(link).to_have_count(0)
    assert finding["title"] not in items(house)

    press(page.locator("brain-toast"), "Undo")
    expect(box(page, finding["title"])).not_to_be_checked()
    assert finding["title"] in items(house)
