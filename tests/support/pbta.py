"""PbtA games for tests. Their words are ours, and their shapes are those of Foundry's files."""

OLDER = """
rollFormula = "2d6"
rollShifting = true
statToggle = "Highlight"

[rollResults]
  [rollResults.failure]
    range = "6-"
    label = "Trouble..."
  [rollResults.partial]
    range = "7-9"
    label = "Nearly"
  [rollResults.success]
    range = "10"
    label = "Done!"
  [rollResults.critical]
    range = false
    label = "Wonderful!"

[character]
  [character.stats]
    grit = "Grit"
    charm = "Charm"
    lore = "Old Lore"
  [character.attributesTop]
    [character.attributesTop.harm]
      type = "Clock"
      max = 6
    [character.attributesTop.xp]
      type = "Xp"
      label = "Lessons"
      max = 5
    [character.attributesTop.hitPoints]
      type = "Resource"
      label = "Vigour"
      customLabel = true
    [character.attributesTop.damage]
      type = "Roll"
      default = "d8"
  [character.attributesLeft]
    look = "LongText"
    coin = "Number"
    friends = "TextMany"
    [character.attributesLeft.moods]
      type = "ListMany"
      condition = true
      options = ["Sulky (-2 to charm)", "Weary|3", "[Text]"]
    [character.attributesLeft.rank]
      type = "ListOne"
      default = 1
      options = ["Page", "Squire", "Knight"]
    [character.attributesLeft.sworn]
      type = "Checkbox"
      checkboxLabel = "Under oath"
      default = true
  [character.moveTypes]
    basic = "Basic"
  [character.equipmentTypes]
    gear = "Gear"

[npc]
  stats = false
  [npc.attributesTop]
    armour = "Number"
"""

MOVES = '''
[moves.parley]
name = "Parley"
text = """
When you have something that they want, roll Charm.
On a 10+ they agree. On a 7-9 they want proof first.
"""
stat = "Charm"

[moves.make_camp]
name = "Make camp"
text = "When you settle for the night, eat a ration."
'''


async def create(person, name, playbook=None, **boxes):
    chosen = {"playbook": [playbook]} if playbook else {}
    return await person.create(name=name, **chosen, **boxes)


async def start_ferry(table):
    """The example, with a scene open. Pyotr plays Ada, a pilot; and Anna plays Bo, a lamplighter.

    Ada has Nerve +2, Hands +1, Wits 0 and Heart -1. Bo has 0, -1, +1 and +2.
    """
    await table.gm.slash("campaign start", name="The Crossing", game="pbta")
    await create(table.pyotr, "Ada", "pilot")
    await create(table.anna, "Bo", "lamplighter")
    return await table.gather("Midstream")
