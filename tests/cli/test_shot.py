import json

import pytest

SIXGUN = "sixgun pistol 5 --class fighter --level 1 --ac 10"


def shoot(cli, line):
    rules, weapon, yards, *flags = line.split()
    return cli("referee", "shot", "--rules", rules, "--weapon", weapon, "--yards", yards, *flags)


@pytest.mark.parametrize(
    ("line", "chance", "hit", "damage", "killed"),
    [
        ("hat derringer 8 --tn 6 --dice 4,4,1", 15 / 36, True, 1, False),
        ("hat shotgun 6 --tn 9 --target-pace trot --dice 3,4", 15 / 36, False, 0, False),
        (f"{SIXGUN} --dice 10,8", 0.55, True, 8, True),
        (f"{SIXGUN} --target-level 5 --dice 10,8,10", 0.55, True, 8, True),
        (f"{SIXGUN} --target-level 5 --dice 10,8,11", 0.55, True, 8, False),
        ("sixgun rifle 101 --class no-account --level 5 --ac 8 --dice 14", 0.3, False, 0, False),
        ("sixgun rifle 5 --class manipulator --level 1 --ac 10 --dice 12", 0.4, False, 0, False),
        ("sixgun pistol 5 --class thinker --level 1 --ac=-5 --dice 20", 0, False, 0, False),
        ("percentile sawed-off 30 --accuracy 0 --dice 45,4", 0.45, True, 0, False),
        ("percentile pistol 8 --accuracy 40 --dice 00,28,76", 1, True, 7, False),
        ("pools pistol 15 --ranks 1 --dodge 0", 0, False, 0, False),
        ("pools rifle 15 --ranks 1 --dodge 1 --dice 4,3,10,10", 15 / 36, True, 20, False),
    ],
)
def test_shots(cli, line, chance, hit, damage, killed):
    answer = json.loads(shoot(cli, f"{line} --json").out)
    assert answer["chance"] == pytest.approx(chance)
    assert (answer["hit"], answer["damage"], answer["killed"]) == (hit, damage, killed)


def test_the_account_names_each_modifier(cli):
    out = shoot(cli, "hat pistol 16 --tn 7 --target-pace run --dice 6,6,2").out
    assert "range -1, target at a run -2 = 9, needing 7 or more: hit" in out
    assert "A hit for 3 damage." in out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hat pistol 5", "needs --tn"),
        ("hat pistol 5 --tn 7 --ac 4", "--ac does not apply"),
        ("hat pistol 5 --tn 7 --dice 7,1", "d6 cannot show 7"),
        ("hat pistol 27 --tn 7", "reaches 26 yards"),
        ("pools pistol 5 --ranks 101 --dodge 1", "--ranks"),
        ("sixgun pistol 5 --class thinker --level 0 --ac 5", "Only a fighter"),
    ],
)
def test_mistakes_are_refused(cli, line, cause):
    result = shoot(cli, line)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
