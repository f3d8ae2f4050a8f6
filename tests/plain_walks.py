"""Where a roll can go, by trying every walk. It follows the rulebook and shares no code with the engine."""

from functools import lru_cache


@lru_cache(maxsize=4)
def _neighbours(board):
    def of(name, square):
        along_the_floor = {near.name for near in square.beside() if min(near) >= 0} & board.corridor.keys()
        by_stairs = {end for ends in board.stairs if name in ends for end in ends if end != name}
        return sorted(along_the_floor | by_stairs)

    return {name: of(name, square) for name, square in board.corridor.items()}


def destinations(board, rules, pawns, pawn, roll):
    origin, neighbours = pawns[pawn], _neighbours(board)
    taken = {position for other, position in pawns.items() if other != pawn and position in board.corridor}
    shut = taken if rules.door_blocking else set()
    doors = {}
    for door in board.doors:
        if door.place != origin and door.step.name not in shut:
            doors.setdefault(door.step.name, []).append(door.place)
    rooms, ends = set(board.next_door.get(origin, ())), {}

    def walk(square, steps, visited):
        if steps and square not in taken:
            ends.setdefault(steps, set()).add(square)
        if steps == roll:
            return
        rooms.update(doors.get(square, ()))
        for near in neighbours[square]:
            if near in visited:
                continue
            if near not in taken or rules.pass_pawns:
                walk(near, steps + 1, visited | {near})
            elif steps + 2 <= roll:
                rooms.update(doors.get(near, ()))

    if origin in board.corridor:
        walk(origin, 0, {origin})
    for step in board.doorsteps.get(origin, ()):
        if step not in shut:
            walk(step, 1, {step})
    if rules.short_moves:
        return sorted(rooms.union(*ends.values()))
    return sorted(rooms | ends.get(roll if rooms else max(ends, default=0), set()))
