package proof

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/templates/msg"
)

// A Case is a box with a sliding lid, as its files cut it, and where each part
// is meant to go. The axes run across, from the front to the back, and up.
type Case struct {
	Kerf   float64
	Plates []Plate
	Lid    Plate
	Cavity Block
	Loads  []Load
}

// A Plate is a square-cornered part of a box.
type Plate struct {
	Name   msg.Message
	Cuts   [][]layouts.Point      // as read from the file: the outline, and then any holes
	Block  Block                  // the space that it fills together with its neighbours' fingers
	Normal int                    // the axis of its thickness
	ToBox  func(point) [3]float64 // from the file to the block's lower face
}

// A Load is a piece or a panel, lying level in a box.
type Load struct {
	Name     msg.Message
	Cut      []point // its outline as read from the file, but moved to its place
	Z, Depth float64
	Round    bool
	Whole    bool // it cannot be shifted aside, so it must lift straight out
}

// The axes of a case.
const across, along, up = 0, 1, 2

// loose is the most, in millimetres, that a closed lid may move or gape.
const loose = 1

// Through returns one of a file's cuts, counted from 0.
func (c Cuts) Through(i int) []layouts.Point { return c.through[i] }

func (p Plate) body(kerf float64) body {
	var edges [][]point
	for i, cut := range p.Cuts {
		edges = append(edges, finished(cut, kerf/2, i > 0))
	}
	var s body
	for _, strip := range strips(edges) {
		var b Block
		from, to := p.ToBox(strip.lo), p.ToBox(strip.hi)
		for axis := range 3 {
			b.Lo[axis], b.Hi[axis] = min(from[axis], to[axis]), max(from[axis], to[axis])
		}
		b.Hi[p.Normal] = p.Block.Hi[p.Normal]
		s = append(s, b)
	}
	return s
}

// Check puts the box together, fills it and closes it, and returns what goes wrong.
func (c Case) Check() []msg.Message {
	bodies := make([]body, len(c.Plates))
	for i, p := range c.Plates {
		bodies[i] = p.body(c.Kerf)
	}
	shell := slices.Concat(bodies...)
	return slices.Concat(c.checkJoints(bodies, shell), c.checkLid(shell), c.checkLoads(shell))
}

func (c Case) checkJoints(bodies []body, shell body) (faults []msg.Message) {
	for i, p := range c.Plates {
		if !shell.fills(p.Block) {
			faults = append(faults, msg.New("box.gap", p.Name))
		}
		for k, q := range c.Plates[:i] {
			joint, jointed := p.Block.Meet(q.Block)
			switch {
			case slices.ContainsFunc(bodies[i], bodies[k].meets):
				faults = append(faults, msg.New("box.overlap", q.Name, p.Name))
			case jointed && (!bodies[i].meets(joint) || !bodies[k].meets(joint)):
				faults = append(faults, msg.New("box.unjointed", q.Name, p.Name))
			}
		}
	}
	return faults
}

func (c Case) checkLid(shell body) []msg.Message {
	lid := c.Lid.body(c.Kerf)
	hits := func(move func(Block) Block) bool {
		return slices.ContainsFunc(lid, func(b Block) bool { return shell.meets(move(b)) })
	}
	if hits(func(b Block) Block { b.Lo[along] = math.Inf(-1); return b }) {
		return []msg.Message{msg.New("box.lid-sticks")}
	}
	mouth := c.Cavity.grown(-loose)
	mouth.Lo[up], mouth.Hi[up] = c.Lid.Block.Lo[up], c.Lid.Block.Hi[up]
	if !lid.fills(mouth) {
		return []msg.Message{msg.New("box.lid-gapes")}
	}
	// Each half must be held from above and from below, or the lid would tip.
	middle := (c.Cavity.Lo[across] + c.Cavity.Hi[across]) / 2
	for _, way := range []float64{-loose, loose} {
		for _, half := range [][2]float64{{math.Inf(-1), middle}, {middle, math.Inf(1)}} {
			held := hits(func(b Block) Block {
				b.Lo[across], b.Hi[across] = max(b.Lo[across], half[0]), min(b.Hi[across], half[1])
				b.Lo[along] = c.Cavity.Lo[along]
				return b.moved(up, way)
			})
			if !held {
				return []msg.Message{msg.New("box.lid-loose")}
			}
		}
	}
	return nil
}

func (c Case) checkLoads(shell body) []msg.Message {
	blocks := make([]Block, len(c.Loads))
	for i, l := range c.Loads {
		r := stroke(l.Cut).bounds().grown(-c.Kerf / 2)
		b := Block{[3]float64{r.lo.X, r.lo.Y, l.Z}, [3]float64{r.hi.X, r.hi.Y, l.Z + l.Depth}}
		path := b
		if l.Whole {
			path.Hi[up] = math.Inf(1)
		}
		if !(body{c.Cavity}).fills(b) || shell.meets(path) {
			return []msg.Message{msg.New("box.no-room", l.Name)}
		}
		for k, other := range blocks[:i] {
			if _, meet := b.Meet(other); meet && (!l.Round || !c.Loads[k].Round || !discsApart(b, other)) {
				return []msg.Message{msg.New("box.no-room", l.Name)}
			}
		}
		blocks[i] = b
	}
	return nil
}

// discsApart reports whether the upright cylinders that fill two blocks are apart.
func discsApart(b, c Block) bool {
	twice := math.Hypot(b.Lo[across]+b.Hi[across]-c.Lo[across]-c.Hi[across], b.Lo[along]+b.Hi[along]-c.Lo[along]-c.Hi[along])
	return twice > b.Hi[across]-b.Lo[across]+c.Hi[across]-c.Lo[across]-accuracy
}
