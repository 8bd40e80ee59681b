package rules

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/templates/msg"
)

const (
	centimetre = 10
	inch       = 25.4
)

// units match the end of a length in lower case, with any full stop taken off.
var units = []struct {
	name *regexp.Regexp
	mm   float64
}{
	{regexp.MustCompile(`(mm|мм|millimet(re|er)s?|миллиметр(а|ов|ы)?)$`), 1},
	{regexp.MustCompile(`(cm|см|centimet(re|er)s?|сантиметр(а|ов|ы)?)$`), centimetre},
	{regexp.MustCompile(`(-?inch|inches|ins?|["″”“]|''|дюйм(а|ов|ы)?)$`), inch},
	{regexp.MustCompile(`(m|м|met(re|er)s?|метр(а|ов|ы)?)$`), 1000},
}

// splitUnit returns a length's number, and its unit in millimetres, or 0 if it
// names none.
func splitUnit(text string) (number string, mm float64) {
	text = strings.ToLower(strings.TrimSpace(text))
	for _, u := range units {
		if at := u.name.FindStringIndex(strings.TrimSuffix(text, ".")); at != nil {
			return strings.TrimSpace(text[:at[0]]), u.mm
		}
	}
	return text, 0
}

var (
	signs = strings.NewReplacer(",", ".", "−", "-", "½", " 1/2", "¼", " 1/4", "¾", " 3/4", "⅛", " 1/8")
	// fraction matches parts of an inch, such as 1/8, 8 1/2 or 8-1/2.
	fraction = regexp.MustCompile(`^(?:(\d{1,4})(?:\s+|-))?\s*(\d\d?)/(2|4|8|16|32|64)$`)
)

// readNumber reads the number of a length in a unit. Only inches come in fractions.
func readNumber(text string, mm float64) (n float64, ok bool) {
	text = signs.Replace(text)
	if m := fraction.FindStringSubmatch(text); m != nil && mm == inch {
		var parts [3]float64
		for i := range parts {
			parts[i], _ = strconv.ParseFloat(m[1+i], 64) // digits, or nothing for no whole inches
		}
		return parts[0] + parts[1]/parts[2], parts[1] < parts[2] // 11/2 is more likely 1 1/2
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && !math.IsNaN(n)
}

func (p Param) holds(mm float64) bool { return mm >= p.Min && mm <= p.Max }

// lengths reads the one or two lengths that make up whole. A unit after the last
// counts for both, so "8.5x11in" is in inches both ways.
func (p Param) lengths(whole string, typed ...string) (x, y float64, err error) {
	_, usual := splitUnit(typed[len(typed)-1])
	var read [2]float64
	anyUnit := false
	for i, text := range typed {
		number, mm := splitUnit(text)
		anyUnit, mm = anyUnit || mm != 0, cmp.Or(mm, usual, 1)
		n, ok := readNumber(number, mm)
		if !ok {
			return 0, 0, p.refuseForm(msg.New("value.not-length", msg.Quote(text)))
		}
		read[i] = math.Round(n*mm*1e9) / 1e9
	}
	i := slices.IndexFunc(read[:len(typed)], func(mm float64) bool { return !p.holds(mm) })
	if i < 0 {
		return read[0], read[1], nil
	}
	words := msg.New("value.range", msg.Quote(typed[i]), msg.Num(p.Min), msg.Num(p.Max))
	if _, mm := splitUnit(typed[i]); cmp.Or(mm, usual, 1) != 1 || strings.Contains(typed[i], ",") {
		words = msg.New("value.range-as-read", msg.Quote(typed[i]), msg.Num(read[i]), msg.Num(p.Min), msg.Num(p.Max))
	}
	if !anyUnit {
		words = p.suggestUnits(words, whole, read[:len(typed)])
	}
	return 0, 0, Refusal(p.Name, words)
}

// suggestUnits adds to a refusal the units in which bare numbers would be in range.
func (p Param) suggestUnits(refusal msg.Message, typed string, numbers []float64) msg.Message {
	var names, examples []msg.Message
	for _, u := range []struct {
		mm           float64
		name, suffix string
	}{{inch, "value.inches", "value.in"}, {centimetre, "value.centimetres", "value.cm"}} {
		if !slices.ContainsFunc(numbers, func(n float64) bool { return !p.holds(n * u.mm) }) {
			names, examples = append(names, msg.New(u.name)), append(examples, msg.New(u.suffix, msg.Raw(typed)))
		}
	}
	if names == nil {
		return refusal
	}
	return msg.New("value.other-unit", refusal, msg.Or(names...), msg.Or(examples...))
}

// parseSide reads a length. If it was given as a square, y is the same as x,
// and otherwise 0.
func (p Param) parseSide(text string) (x, y float64, err error) {
	sides := halves(text, by)
	if !p.Square || len(sides) != 2 {
		return p.lengths(text, text)
	}
	if x, y, err = p.lengths(text, sides...); err == nil && x != y {
		err = p.Refuse("value.not-square", msg.Quote(text), msg.Num(max(x, y)))
	}
	return x, y, err
}

var comma, semicolon = regexp.MustCompile(","), regexp.MustCompile(";")

// parseLengths reads a size or an offset.
func (p Param) parseLengths(text string) (x, y float64, err error) {
	between, example := by, msg.Raw("300x200")
	if p.Kind == OffsetParam {
		if between, example = comma, msg.New("value.offsets"); strings.Contains(text, ";") {
			between = semicolon
		}
	}
	sides := halves(text, between)
	if len(sides) != 2 {
		return 0, 0, p.refuseForm(msg.New("value.not-pair", msg.Quote(text), example))
	}
	return p.lengths(text, sides...)
}
