package wood

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/templates/msg"
)

// lineStep is the usual distance, in millimetres, between the sweeps of an engraving.
const lineStep = 0.1

// speeds are a machine's, in millimetres a second.
type speeds struct{ cut, score, engrave float64 }

func speedsOf(r *kit.Request) (*speeds, error) {
	const slowest, fastest = 0.1, 5000
	text := r.Text(kit.Speeds)
	if text == "" {
		return nil, nil
	}
	// Commas part the speeds, unless semicolons do and leave them for decimals.
	separators := ", /"
	if strings.Contains(text, ";") {
		separators = "; "
	}
	var read []float64
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(separators, c) }) {
		speed, _ := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64) // what is no number is out of range
		read = append(read, speed)
	}
	if len(read) != 3 || !(slices.Min(read) >= slowest && slices.Max(read) <= fastest) {
		return nil, kit.Speeds.Refuse("wood.bad-speeds", msg.Quote(text), msg.Num(slowest), msg.Num(fastest))
	}
	return &speeds{read[0], read[1], read[2]}, nil
}

// A quote is the size of the work, in millimetres and square millimetres.
type quote struct {
	parts              int
	used, engraved     float64
	cut, scored, swept float64 // the distances that the head travels with each kind of work
}

func quoteFor(beds []*bed) (q quote) {
	measure := func(paths ...draw.Path) (size, length float64) {
		size, length = area.Measure(draw.Join(paths...))
		return math.Abs(size), length
	}
	for _, b := range withBacks(beds) {
		q.parts += len(b.Outlines)
		for _, p := range b.blanks {
			size, _ := measure(p.Outline)
			q.used += size
		}
		for _, p := range b.Engrave {
			size, _ := measure(p)
			q.engraved, q.swept = q.engraved+size, q.swept+p.Bounds().W*p.Bounds().H/lineStep
		}
		_, cut := measure(slices.Concat(b.Outlines, b.Holes)...)
		_, scored := measure(b.Scores...)
		q.cut, q.scored = q.cut+cut, q.scored+scored
	}
	return q
}

// time returns how long the work takes, and how that was reckoned.
func (q quote) time(s speeds) msg.Message {
	minutes := func(distance, speed float64) float64 { return math.Ceil(distance / speed / 60) }
	engrave, score, cut := minutes(q.swept, s.engrave), minutes(q.scored, s.score), minutes(q.cut, s.cut)
	return msg.Join(" ",
		msg.New("wood.time", msg.Num(engrave+score+cut), msg.Num(engrave), msg.Num(score), msg.Num(cut)),
		msg.New("wood.reckoning", msg.Num(s.cut), msg.Num(s.score), msg.Num(s.engrave), msg.Num(lineStep)))
}
