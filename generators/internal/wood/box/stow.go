package box

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/wood/nest"
)

// pileGap is the room, in millimetres, between piles of pieces.
const pileGap = 1

// A Load is something that goes in the box.
type Load struct {
	nest.Item
	Depth float64
	Side  int  // the side that it belongs to, from 1; 0 for none
	Flat  bool // it is large, and lies over the compartments
}

// A Place is where a load lies.
type Place struct {
	Centre draw.Pt // in X and Y
	Z      float64 // of its underside
	Turned bool    // its width runs along Y
}

// A Brief is what a box is for.
type Brief struct {
	Thickness float64
	Loads     []Load
	Room      draw.Rect // of a sheet; the box keeps within it if it can
}

// A stowage is loads in a box of some outer width and length.
type stowage struct {
	w, l         float64
	compartments int
	depth, flats float64 // of the compartments, and of what lies over them
	places       []Place
}

// compartment returns the floor that one side's pieces may take. It keeps out
// from under the rails.
func (s stowage) compartment(i int, t float64) draw.Rect {
	step := (s.w - 3*t) / float64(s.compartments)
	return draw.Box(2*t+float64(i)*step, t, step-t, s.l-2*t)
}

func (b Brief) sides() int {
	most := 1
	for _, load := range b.Loads {
		most = max(most, load.Side)
	}
	return most
}

// Under returns the box that has a board for its lid, or nil if the loads would
// not go in it. The board's shorter side runs across.
func (b Brief) Under(board draw.Rect, layers int) *Box {
	t := b.Thickness
	s := stowage{w: min(board.W, board.H) + 2*LidMargin(t), l: max(board.W, board.H) + LidMargin(t)}
	for s.compartments = b.sides(); s.compartments > 0; s.compartments-- {
		if s.depth = s.w / 2; b.stow(&s) {
			return build(b.shallowest(s), t, t*float64(layers))
		}
	}
	return nil
}

// Around returns the least box of good proportions that holds the loads.
func (b Brief) Around() *Box {
	const least, growth, proportion = 50, 2, 1.45
	t := b.Thickness
	s := stowage{w: least, l: least, compartments: b.sides()}
	for _, load := range b.Loads {
		if load.Flat {
			s.w, s.l = max(s.w, min(load.W, load.H)+2*PanelMargin(t)), max(s.l, max(load.W, load.H)+2*(t+clearance))
		}
	}
	widest, longest := min(b.Room.W, b.Room.H), max(b.Room.W, b.Room.H)
	// The box grows with a size, and past that of a sheet it grows only deeper.
	// If it is too deep as well, it must outgrow the sheet.
	for size := float64(least); ; size += growth {
		s.w, s.l, s.depth = max(s.w, min(size, widest)), max(s.l, min(proportion*size, longest)), .4*size
		if s.depth > widest {
			s.w, s.l = s.w+growth, s.l+growth
		}
		if b.stow(&s) {
			return build(b.shallowest(s), t, t)
		}
	}
}

// shallowest returns a stowage with the least depth at which it still works.
func (b Brief) shallowest(s stowage) stowage {
	for less := s; ; {
		if less.depth = math.Ceil(less.depth) - 1; !b.stow(&less) || less.depth >= s.depth {
			return s
		}
		s = less
	}
}

// A pile is like loads, one on another.
type pile []int

// stow gives every load its place, and reports whether they all have one. It
// deepens compartments that are too shallow for their joints.
func (b Brief) stow(s *stowage) bool {
	t := b.Thickness
	s.depth, s.flats, s.places = max(s.depth, leastDepth, 3*t), 0, make([]Place, len(b.Loads))
	var piles []pile
	open := map[Load]int{} // the pile that each kind of load is adding to
	for i, load := range b.Loads {
		k, begun := open[load]
		switch {
		case load.Flat:
			if !load.Fits(draw.Box(0, 0, s.w-2*PanelMargin(t), s.l-2*(t+clearance))) {
				return false
			}
			s.places[i] = Place{draw.XY(s.w/2, s.l/2), t + s.depth + s.flats, (load.W > load.H) == (s.w-2*PanelMargin(t) < s.l-2*(t+clearance))}
			s.flats += load.Depth
		case load.Depth > s.depth:
			return false
		case begun && float64(len(piles[k])+1)*load.Depth <= s.depth:
			piles[k] = append(piles[k], i)
		default:
			open[load], piles = len(piles), append(piles, pile{i})
		}
	}
	for i, share := range b.shareOut(piles, s.compartments) {
		if !b.setDown(s, share, s.compartment(i, t).Inset(pileGap)) {
			return false
		}
	}
	return true
}

// shareOut gives each side's piles a compartment, and any other pile the emptiest.
func (b Brief) shareOut(piles []pile, compartments int) [][]pile {
	shares, taken := make([][]pile, compartments), make([]float64, compartments)
	slices.SortStableFunc(piles, func(p, q pile) int { return b.Loads[q[0]].Side - b.Loads[p[0]].Side })
	for _, p := range piles {
		load, i := b.Loads[p[0]], slices.Index(taken, slices.Min(taken))
		if load.Side > 0 {
			i = (load.Side - 1) % compartments
		}
		shares[i], taken[i] = append(shares[i], p), taken[i]+load.W*load.H
	}
	return shares
}

// setDown stands piles on one floor.
func (b Brief) setDown(s *stowage, piles []pile, floor draw.Rect) bool {
	items, free := make([]nest.Item, len(piles)), floor.W*floor.H
	for i, p := range piles {
		items[i] = b.Loads[p[0]].Item
		if free -= items[i].W * items[i].H * math.Pi / 4; free < 0 || !items[i].Fits(floor) {
			return false
		}
	}
	places, floors := nest.Pack(items, floor, pileGap)
	for i, p := range piles {
		for n, load := range p {
			s.places[load] = Place{places[i].Centre, b.Thickness + float64(n)*b.Loads[load].Depth, places[i].Turned}
		}
	}
	return floor.W > 0 && floors <= 1
}
