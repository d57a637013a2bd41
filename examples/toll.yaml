# yaml-language-server: $schema=system.schema.json
name: toll
about: the heart of the vicious system, as a file to change
credit: “Expanded Magic Rules”, a forum post of 2004
notes: It leaves out the vicious system’s picks, forcing, circumstances, penalty for lost Con and saves to stay awake, and no effect raises its Con pool.
spells: d20

pools:
  Con:
    lowest: -99
    recover:
      hour asleep: 2
      hour of light activity: 1

conditions:
  dead: con <= -5

values:
  direction: min(1, max(-1, rating))
  place:
    by: casting
    prepared: rating + direction
    spontaneous: rating - direction
    divine: rating
  con after success:
    by: base level
    from 0: 0, 1, 1, 2, 2, 3, 3, 4, 4, 5
  con after miss:
    by: base level
    from 0: 1, 2, 2, 3, 3, 4, 4, 5, 5, 6
  dc after miss:
    by: base level
    0: 10
    1 or more: 11 + base level

actions:
  cast:
    - require: spell level <= highest level or no slot
      else: <name> casts spells up to level <highest level>, not <spell level>.
    - pay: slot
    - roll: d20 + spellcraft + place
      as: Casting
      against: 10 + 2 * base level
      succeeds on: 20
      fails on: 1
    - when:
        success:
          - if: base level is 0
            end: cast
          - set:
              dc: 9 + base level
              toll: con after success
        natural is not 1 and margin < -5:
          end: failed
        otherwise:
          - outcome: barely
          - if: natural is 1
            outcome: botch
            gm: The spell works against what was intended.
          - set:
              dc: dc after miss
              toll: con after miss
    - save: fort
      against: dc
    - if: natural is 1
      set: toll to 2 * toll
    - if: failure
      lose: toll - place from con
    - if: natural is 20 and base level > 0
      gain: (base level)d2 - base level to con
