"""Plays two factions through a lost answer and a crash of the server. Its one argument is the launcher.

The package `landwright` is generated from /api/openapi.yaml, as docs/api.md shows.
"""

import json
import subprocess
import sys
import uuid
from contextlib import contextmanager

import landwright as lw

GAME = "border-war"
LEADERS = {"red": "ann", "blue": "bo"}


@contextmanager
def server():
    with subprocess.Popen([sys.argv[1], "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[-1].rstrip("/")
            yield lw.ApiClient(lw.Configuration(host=address), "Accept-Encoding", "gzip")
        finally:
            process.kill()


def work(games, character):
    """Makes the first attempt that is open to a character, unless the game has moved on since they looked."""
    listed = games.list_activities_with_http_info(GAME, character=character)
    activity = next(each for each in listed.data if each.available)
    moved = games.perform(
        GAME,
        lw.Perform(activity_id=activity.activity_id, handle=activity.handle),
        character=character,
        idempotency_key=str(uuid.uuid4()),
        if_match=listed.headers["ETag"],
        host=True,
    )
    assert not moved.refused and moved.events
    for faction, news in moved.host.factions.items():
        assert news.events == (moved.events if LEADERS[faction] == character else [])
        for line in news.lines:
            print(f"{faction}: {line}")


def pass_time(games, turn):
    return games.advance(GAME, lw.Advance(ticks=10), idempotency_key=f"turn-{turn}", host=True)


def views(games):
    return [games.get_dossier(GAME, character=each) for each in LEADERS.values()]


with server() as client:
    games = lw.GamesApi(client)
    world = lw.WorldsApi(client).generate_world(seed=7, locations=300)
    start = next(each for each in world.locations if each.location_id == world.start_location_id)
    near = [start.location_id, *start.neighbour_location_ids]
    others = [each for each in world.locations if each.location_id not in near]
    away = max(others, key=lambda each: each.facts["claimability"]).location_id
    sides = [
        lw.Side(faction_id="red", character_ids=["ann"]),
        lw.Side(faction_id="blue", character_ids=["bo"], opening=lw.Opening(at=away, holdings={"coin": 10})),
    ]
    games.begin_game(lw.WorldChoice(game_id=GAME, stored_world=world, sides=sides))
    work(games, "ann")
    work(games, "bo")

    claim = lw.Edit(character_id="bo", effects=lw.Effects(control="Claimed", gives={"coin": -4}))
    report = games.edit(GAME, lw.Edits(edits=[claim], host_data={"turn": 1}))
    assert any(isinstance(each.actual_instance, lw.ControlGained) for each in report.factions["blue"].events)
    assert not report.factions["red"].events

    # Suppose that this answer never arrives. The world is stored once, and the state after each turn.
    lost = pass_time(games, 1)
    stored_world, stored_state = world.to_json(), games.save_state(GAME).to_json()
    seen = views(games)

with server() as client:
    games = lw.GamesApi(client)
    begun = games.begin_game(
        lw.WorldChoice(
            game_id=GAME, stored_world=lw.World.from_json(stored_world), state=lw.SavedState.from_json(stored_state)
        )
    )
    assert begun.revision == lost.host.revision == 4

    assert pass_time(games, 1) == lost
    truth = games.get_truth(GAME)
    assert (truth.tick, truth.revision, truth.host_data) == (10, 4, {"turn": 1})
    assert views(games) == seen

    try:
        games.advance(GAME, lw.Advance(ticks=10), if_match='"3"', host=True)
        raise AssertionError("A move on an old revision was made.")
    except lw.ApiException as refusal:
        assert (refusal.status, json.loads(refusal.body)["reason"]) == (412, "STALE_REVISION")

    work(games, "ann")
    work(games, "bo")
    assert pass_time(games, 2).overview.tick == 20
    assert games.get_true_location(GAME, location=away).owner_id == "blue"

print("Two factions played through a restart, and the retried move was made once.")
