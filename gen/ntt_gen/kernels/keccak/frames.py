"""Lazy rotations, for cores that rotate an instruction's second operand for free.

A word's frame is how far its register must still be rotated left to give the word. An operation takes the
frame of its first operand and rotates the second to match, so rho and theta cost no instruction. A loop
needs frames that repeat from round to round: XOR commutes, and that leaves enough choice to find them.
"""

import random

from ntt_gen.kernels.keccak.model import COLUMNS, WORDS, Gate, Graph, Use, chi_output

_CANDIDATES = 100


def repeating_frames(graph: Graph) -> dict[str, int]:
    """Frames that need no rotation of their own, and few to get into from an unrotated state."""
    rng = random.Random(0)
    found: list[dict[str, int]] = []
    while len(found) < _CANDIDATES:
        nodes = (name for name, node in graph.items() if node.gate is not Gate.CONSTANT)
        if frames := _follow({name: _leader(graph, name, rng) for name in nodes}):
            # Turning every frame alike changes nothing within the loop.
            for base in sorted({frames[f"d{column}"] for column in COLUMNS}):
                found.append({name: (frame - base) % 32 for name, frame in frames.items()})
    return min(found, key=_entry_rotations)


def _entry_rotations(frames: dict[str, int]) -> int:
    """The state arrives in frame 0, which leaves theta's words in frame 0 or, for the even ones, 1."""
    free = {"0": (0, 1), "1": (0,)}  # by which word of the lane it is
    return sum(frames[f"d{column}"] not in free[column[1]] for column in COLUMNS)


def _leader(graph: Graph, name: str, rng: random.Random) -> Use:
    """The operand whose frame the node takes. Theta takes its own word's, so the state's are forgotten."""
    gate, uses, _ = graph[name]
    is_theta, is_iota = name[0] == "b", uses[1].name[0] == "k"
    return rng.choice(uses) if gate is Gate.XOR and not (is_theta or is_iota) else uses[0]


def _follow(leaders: dict[str, Use]) -> dict[str, int] | None:
    """The frames that these leaders give, if every cycle among them turns by a multiple of 32."""
    frames: dict[str, int] = {}
    for start in leaders:
        path, name = {}, start
        while name not in frames and name not in path:
            path[name] = leaders[name]
            name = leaders[name].name
        frame = frames.get(name, 0)
        for earlier, leader in reversed(path.items()):
            frame = frames[earlier] = (frame + leader.turn) % 32
            if earlier == name and frame:
                return None
    return frames


def upright_frames(graph: Graph) -> dict[str, int]:
    """The frames to insist on for a round to leave the state unrotated.

    An output of chi can take the frame of input x or x + 2, so three rotations serve a row of five.
    """
    frames = dict.fromkeys(WORDS, 0)
    for word in WORDS:
        if word[1] in "012":
            own = graph[chi_output(int(word[1]), word[2:])].uses[0]
            frames[own.name] = -own.turn % 32
    return frames
