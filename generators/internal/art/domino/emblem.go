package domino

import (
	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
)

// The emblems are drawn a hundred units across. Within one, shapes that
// overlap wind clockwise, and holes the other way.

func emblem(paths ...draw.Path) draw.Path { return draw.Join(paths...).Transform(draw.Scale(.01)) }

// Mask is the carnival mask that shares its name with the game.
func Mask() draw.Path {
	return emblem(shape.TraceWhole("M0 -12 C14 -26 38 -20 56 -30 C58 4 44 24 26 24 C14 24 8 12 0 10"),
		shape.Trace("M11 3 C20 13 36 11 42 -6 C30 -11 17 -8 11 3 Z M-11 3 C-17 -8 -30 -11 -42 -6 C-36 11 -20 13 -11 3 Z"))
}

// Goat is a goat's head.
func Goat() draw.Path {
	return emblem(shape.TraceWhole("M0 -20 L5 -20 C6 -44 26 -58 44 -40 C30 -44 20 -36 17 -15 C28 -20 42 -16 50 -5 C38 1 26 0 19 -4 C19 10 12 18 11 28 C11 33 8 35 6 36 C7 44 3 50 0 56"),
		shape.Trace("M5 4 Q14 4 14 -6 Q5 -5 5 4 Z M-5 4 Q-5 -5 -14 -6 Q-14 4 -5 4 Z M-5 23 L0 30 L5 23 Z"))
}

// Lightning is a bolt of it.
func Lightning() draw.Path {
	return emblem(shape.Trace("M-6 -50 L26 -50 L8 -14 L32 -14 L-20 56 L-5 6 L-28 6 Z"))
}

// Peaks is two mountains over a fjord.
func Peaks() draw.Path {
	return emblem(shape.Trace("M-52 18 L-14 -44 L10 -6 L22 -24 L52 18 Z M-14 -31 L-25 -12 L-18 -16 L-13 -8 L-9 -16 L-3 -13 Z"),
		shape.Trace("M-42 28 Q-28 21 -14 28 Q0 35 14 28 Q28 21 42 28 L42 35 Q28 28 14 35 Q0 42 -14 35 Q-28 28 -42 35 Z"))
}

// Anchor is a ship's anchor.
func Anchor() draw.Path {
	return emblem(draw.Annulus(draw.XY(0, -41), 12, 6),
		shape.TraceWhole("M0 -32 L4 -32 L4 -24 L22 -24 L22 -16 L4 -16 L5 36 C18 35 28 28 32 18 L24 16 L43 0 L47 25 L40 21 C34 38 14 44 0 53"))
}

// Cinquefoil is a flower of five petals.
func Cinquefoil() draw.Path {
	return emblem(shape.Dot(0, 0, 8), shape.Around(5, shape.TraceWhole("M0 -53 C22 -44 20 -26 0 -12")))
}

// Lily is the fleur-de-lis.
func Lily() draw.Path {
	return emblem(shape.TraceWhole("M0 -55 C20 -34 16 -16 5 9"), draw.Box(-19, 12, 38, 8).Path(), shape.TraceWhole("M0 23 L4 23 C10 36 6 46 0 54"),
		shape.Pair(shape.Trace("M9 9 C14 -12 26 -28 40 -21 C54 -12 46 10 31 8 C38 -2 30 -10 23 -3 Q18 2 16 9 Z M9 23 L15 23 Q18 32 28 29 C26 44 11 40 9 23 Z")))
}
