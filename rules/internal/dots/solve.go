package dots

import (
	"context"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/verify"
	"github.com/boardpress/boardpress/templates/msg"
)

// mostSolved is the most lines, those of 3 × 3 boxes, for which every set of
// lines is solved.
const mostSolved = 24

// mirrorWins reports whether the second player wins by answering every line
// with its opposite. With no extra move that answer is always free, unless a
// line lies at the centre. Of two opposite boxes each player then closes one,
// and a box at the centre gets its second and fourth sides from the second player.
func (r *rules) mirrorWins() bool { return !r.extraMove && r.isBox(len(r.beside)/2) }

func (r *rules) bestPlay(ctx context.Context) game.Finding {
	margin, winner := int(r.margins(ctx)[0]), game.Over
	if margin > 0 {
		winner = 0
	} else if margin < 0 {
		winner = 1
	}
	boxes := r.columns * r.rows
	return verify.Solved(winner, msg.New("solved.dots.all", msg.Int(1<<len(r.lines)), msg.Int((boxes+margin)/2), msg.Int(boxes), msg.Raw(fmt.Sprintf("%+d", margin))))
}

// perfect returns the best lines on a grid that is solved, and on a larger one the
// line that keeps up the mirror.
func (r *rules) perfect(ctx context.Context, p *position, moves []int) (best []int) {
	if len(r.lines) > mostSolved {
		return r.mirror(p)
	}
	margins, drawn := r.margins(ctx), 0
	for i, line := range r.lines {
		if p.drawn.has(line) {
			drawn |= 1 << i
		}
	}
	for _, line := range moves {
		if r.gain(int8(r.closes(p, line)), margins[drawn|1<<slices.Index(r.lines, line)]) == margins[drawn] {
			best = append(best, line)
		}
	}
	return best
}

// mirror returns the one line that makes the grid symmetrical again, if the
// mirror wins from there.
func (r *rules) mirror(p *position) (missing []int) {
	for _, line := range r.lines {
		if !p.drawn.has(line) && p.drawn.has(len(r.beside)-1-line) {
			missing = append(missing, line)
		}
	}
	if !r.mirrorWins() || len(missing) != 1 {
		return nil
	}
	lead := p.boxes[p.turn].len() + r.closes(p, missing[0]) - p.boxes[1-p.turn].len()
	after := *p
	if after.drawn.add(missing[0]); r.walls(&after, len(r.beside)/2) < 4 {
		lead++ // the centre box is still to come
	}
	if lead <= 0 {
		return nil
	}
	return missing
}

// gain returns the margin of a line that takes so many boxes, given that of
// whoever moves next.
func (r *rules) gain(taken, rest int8) int8 {
	if taken > 0 && r.extraMove {
		return taken + rest
	}
	return taken - rest
}

// margins returns, for each set of lines, how many more of the boxes that are left
// the mover takes under best play. That depends only on the lines, so it fills a
// table of those, working back from the full grid, and keeps it.
func (r *rules) margins(ctx context.Context) []int8 {
	if known := r.solved.Load(); known != nil {
		return *known
	}
	// The other three sides of each box beside a line. Off the edge there is a
	// side that nobody can draw.
	others := make([][2]uint32, len(r.lines))
	for i, line := range r.lines {
		others[i] = [2]uint32{1 << mostSolved, 1 << mostSolved}
		for k, box := range r.beside[line] {
			others[i][k] = 0
			for _, side := range r.sidesOf(box) {
				if side != line {
					others[i][k] |= 1 << slices.Index(r.lines, side)
				}
			}
		}
	}

	all := uint32(1)<<len(r.lines) - 1
	worth := make([]int8, all+1) // to the player who moves
	for drawn := all; drawn > 0 && (drawn%(1<<16) != 0 || ctx.Err() == nil); {
		drawn--
		best := int8(math.MinInt8)
		for free := all &^ drawn; free != 0; free &= free - 1 {
			line := bits.TrailingZeros32(free)
			rest, taken := worth[drawn|1<<line], int8(0)
			if others[line][0]&^drawn == 0 {
				taken++
			}
			if others[line][1]&^drawn == 0 {
				taken++
			}
			best = max(best, r.gain(taken, rest))
		}
		worth[drawn] = best
	}
	if ctx.Err() == nil {
		r.solved.Store(&worth)
	}
	return worth
}
