package proof

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/templates/msg"
)

// Tolerances, in pitches.
const (
	misplaced    = 0.03 // how far a site may be from its place
	smallestSite = 0.1  // a smaller circle is ornament
	largestSite  = 0.75 // a larger circle is a line
	longestBarb  = 0.3  // a longer chevron is two lines
	arrowReach   = 0.1  // how far an arrow's tip may be from its link
)

type circle struct {
	centre point
	radius float64
}

// A run is the part of a stroke that joins two sites.
type run struct {
	from, to int
	stroke   stroke
}

func checkPoints(b *layouts.Board, strokes []stroke, field box) []layouts.Fault {
	var faults []layouts.Fault
	var lines, arrows []stroke
	sites := make([]circle, len(b.Sites))
	for _, s := range strokes {
		c, round := s.asCircle()
		if !round {
			if barbs, ok := s.asChevron(); ok {
				arrows = append(arrows, barbs)
			} else {
				lines = append(lines, s)
			}
			continue
		}
		site := slices.IndexFunc(b.Sites, func(s layouts.Site) bool { return s.At.Distance(c.centre) < misplaced })
		switch {
		case site >= 0 && c.radius > sites[site].radius:
			sites[site] = c
		case site < 0 && c.radius >= smallestSite && field.meets(box{c.centre, c.centre}):
			faults = append(faults, layouts.Fault{}.Saying(msg.New("proof.stray-site", msg.Num(c.centre.X), msg.Num(c.centre.Y))))
		}
	}
	for site, c := range sites {
		if c.radius < smallestSite {
			faults = append(faults, fault(b, "proof.misplaced", site))
		}
	}
	if faults != nil {
		return faults
	}
	var runs []run
	for _, s := range lines {
		runs = append(runs, s.runs(sites)...)
	}
	return append(compareLinks(b, runs), compareArrows(b, runs, arrows)...)
}

func (s stroke) asCircle() (circle, bool) {
	b := s.bounds()
	c := circle{between(b.lo, b.hi, .5), (b.hi.X - b.lo.X) / 2}
	strays := func(p point) bool { return math.Abs(p.Distance(c.centre)-c.radius) > 0.03*c.radius }
	return c, s.closed() && len(s) > 12 && c.radius <= largestSite && !slices.ContainsFunc(s, strays)
}

// asChevron returns the two barbs and, between them, the tip of an arrowhead.
func (s stroke) asChevron() (stroke, bool) {
	chord := []point{s[0], s.last()}
	tip := slices.MaxFunc(s, func(p, q point) int { return cmp.Compare(p.DistanceToPath(chord), q.DistanceToPath(chord)) })
	barbs := stroke{s[0], tip, s.last()}
	left, right := tip.Distance(s[0]), tip.Distance(s.last())
	strays := func(p point) bool { return p.DistanceToPath(barbs) > touching }
	return barbs, !s.closed() && left < longestBarb && math.Abs(left-right) < 0.1*left &&
		tip.DistanceToPath(chord) > left/2 && !slices.ContainsFunc(s, strays)
}

// runs splits a stroke at every site that it touches. Crossing another stroke
// splits nothing.
func (s stroke) runs(sites []circle) []run {
	var near []int
	extent := s.bounds()
	for site, c := range sites {
		if extent.meets(box{c.centre, c.centre}.grown(c.radius + misplaced)) {
			near = append(near, site)
		}
	}
	var runs []run
	last, since := -1, 0
	for i := 1; i < len(s); i++ {
		touched := slices.DeleteFunc(slices.Clone(near), func(site int) bool {
			return sites[site].centre.DistanceToPath(s[i-1:i+1]) > sites[site].radius+misplaced
		})
		slices.SortFunc(touched, func(a, b int) int {
			return cmp.Compare(s[i-1].Distance(sites[a].centre), s[i-1].Distance(sites[b].centre))
		})
		for _, site := range touched {
			if last >= 0 && site != last {
				runs = append(runs, run{last, site, s[since : i+1]})
			}
			last, since = site, i-1
		}
	}
	return runs
}

func compareLinks(b *layouts.Board, runs []run) []layouts.Fault {
	type count struct{ wanted, drawn int }
	counts := map[pair]count{}
	for _, l := range b.Links() {
		c := counts[pairOf(l.From, l.To)]
		if c.wanted++; b.Lines[l.Line].Kind == layouts.Double {
			c.wanted++
		}
		counts[pairOf(l.From, l.To)] = c
	}
	for _, r := range runs {
		c := counts[pairOf(r.from, r.to)]
		c.drawn++
		counts[pairOf(r.from, r.to)] = c
	}
	var faults []layouts.Fault
	for _, p := range slices.SortedFunc(maps.Keys(counts), comparePairs) {
		switch c := counts[p]; {
		case c.wanted == 0:
			faults = append(faults, fault(b, "proof.false-link", p[:]...))
		case c.drawn == 0:
			faults = append(faults, fault(b, "proof.lost-link", p[:]...))
		case c.drawn != c.wanted:
			faults = append(faults, layouts.Fault{Sites: p[:]}.Saying(
				msg.New("proof.strokes", msg.Raw(b.Sites[p[0]].Name), msg.Raw(b.Sites[p[1]].Name), msg.Int(c.drawn), msg.Int(c.wanted))))
		}
	}
	return faults
}

func compareArrows(b *layouts.Board, runs []run, arrows []stroke) []layouts.Fault {
	wanted, drawn := map[pair]bool{}, map[pair]bool{}
	for _, l := range b.Links() {
		if b.Lines[l.Line].OneWay {
			wanted[pair{l.From, l.To}] = true
		}
	}
	for _, barbs := range arrows {
		if p, ok := pointsAlong(barbs, runs); ok {
			drawn[p] = true
		}
	}
	var faults []layouts.Fault
	for _, p := range slices.SortedFunc(maps.Keys(wanted), comparePairs) {
		if !drawn[p] {
			faults = append(faults, fault(b, "proof.lost-arrow", p[:]...))
		}
	}
	for _, p := range slices.SortedFunc(maps.Keys(drawn), comparePairs) {
		if !wanted[p] {
			faults = append(faults, fault(b, "proof.false-arrow", p[:]...))
		}
	}
	return faults
}

// pointsAlong returns the sites that an arrowhead leads from and to: those of
// the nearest run that lies along it.
func pointsAlong(barbs stroke, runs []run) (p pair, ok bool) {
	const parallel = 0.95
	tip, nearest := barbs[1], arrowReach
	aim := heading(between(barbs[0], barbs[2], .5), tip)
	for _, r := range runs {
		for i := 1; i < len(r.stroke); i++ {
			d, agreement := tip.DistanceToPath(r.stroke[i-1:i+1]), dot(aim, heading(r.stroke[i-1], r.stroke[i]))
			if d < nearest && math.Abs(agreement) > parallel {
				if nearest, p, ok = d, (pair{r.from, r.to}), true; agreement < 0 {
					p = pair{r.to, r.from}
				}
			}
		}
	}
	return p, ok
}
