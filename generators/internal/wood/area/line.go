package area

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// A Line is one subpath that can be trimmed. It keeps its curves until it is.
type Line struct {
	points []draw.Pt
	source draw.Path
}

// Lines returns the subpaths of a path, but for any that has no length.
func Lines(p draw.Path) []Line {
	var lines []Line
	for _, source := range Subpaths(p) {
		if points := distinct(source.Flatten(Tolerance)[0]); len(points) > 1 {
			lines = append(lines, Line{points, source})
		}
	}
	return lines
}

// Path returns the line as a path.
func (l Line) Path() draw.Path {
	if l.source != nil {
		return l.source
	}
	return draw.Polyline(l.points...)
}

// Bounds returns the rectangle round the line.
func (l Line) Bounds() draw.Rect { return bounds(l.points) }

// Len returns the line's length.
func (l Line) Len() float64 {
	_, length := measure(l.points)
	return length
}

// A span is a stretch of a line or a segment.
type span struct{ from, to float64 }

// spans returns the stretches of the line, by distance along it, that find
// picks out of each segment, by shares of that segment. Those that touch are one.
func (l Line) spans(find func(s segment, found []span) []span) []span {
	var merged, found []span
	at := 0.0
	for i := 1; i < len(l.points); i++ {
		s := segment{l.points[i-1], l.points[i]}
		length := s.step().Len()
		found = find(s, found[:0])
		slices.SortFunc(found, func(a, b span) int { return cmp.Compare(a.from, b.from) })
		for _, f := range found {
			from, to := at+f.from*length, at+f.to*length
			if last := len(merged) - 1; last >= 0 && from <= merged[last].to+1e-6 {
				merged[last].to = max(merged[last].to, to)
			} else {
				merged = append(merged, span{from, to})
			}
		}
		at += length
	}
	return merged
}

// without returns what is left of the line when stretches are taken out.
func (l Line) without(gaps []span) []Line {
	if len(gaps) == 0 {
		return []Line{l}
	}
	const shortest = 0.01
	var rest []Line
	from, length := 0.0, l.Len()
	for _, gap := range append(gaps, span{length, length}) {
		if gap.from-from > shortest {
			rest = append(rest, l.between(from, gap.from))
		}
		from = gap.to
	}
	// A loop that is broken once is still one line.
	if last := len(rest) - 1; last > 0 && rest[last].points[len(rest[last].points)-1].Sub(rest[0].points[0]).Len() < 1e-6 {
		rest[0].points = append(rest[last].points, rest[0].points[1:]...)
		rest = rest[:last]
	}
	return rest
}

func (l Line) between(from, to float64) Line {
	var points []draw.Pt
	for i, at := 1, 0.0; i < len(l.points) && at < to; i++ {
		a, b := l.points[i-1], l.points[i]
		length := b.Sub(a).Len()
		if at+length > from {
			if points == nil {
				points = append(points, a.Toward(b, (from-at)/length))
			}
			points = append(points, a.Toward(b, min(1, (to-at)/length)))
		}
		at += length
	}
	return Line{points: distinct(points)}
}
