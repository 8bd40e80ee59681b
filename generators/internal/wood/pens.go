package wood

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// pureColours are those that cutters' software expects. Each may be given by
// its name in any language.
var pureColours = []struct {
	name   msg.Message
	digits string
}{
	{msg.New("wood.black"), "000000"}, {msg.New("wood.red"), "FF0000"}, {msg.New("wood.green"), "00FF00"}, {msg.New("wood.blue"), "0000FF"},
	{msg.New("wood.cyan"), "00FFFF"}, {msg.New("wood.magenta"), "FF00FF"}, {msg.New("wood.yellow"), "FFFF00"},
}

func colourOf(o *kit.Request, p rules.Param) (color.RGBA, error) {
	const palest = 0xE0
	digits, fold := strings.TrimPrefix(o.Text(p), "#"), func(name string) string { return strings.ReplaceAll(strings.ToLower(name), "ё", "е") }
	var names []msg.Message
	for _, c := range pureColours {
		names = append(names, c.name)
		if slices.ContainsFunc(msg.Langs(), func(lang msg.Lang) bool { return fold(c.name.In(lang)) == fold(o.Text(p)) }) {
			digits = c.digits
		}
	}
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	c := color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xFF}
	switch {
	case err != nil || len(digits) != 6:
		return c, p.Refuse("wood.no-colour", msg.Quote(o.Text(p)), msg.Or(names...))
	case min(c.R, c.G, c.B) >= palest:
		return c, p.Refuse("wood.pale-colour", msg.Quote(o.Text(p)))
	}
	return c, nil
}

func pensOf(o *kit.Request) (burn.Pens, error) {
	params := []rules.Param{kit.CutColour, kit.ScoreColour, kit.EngraveColour}
	var colours []color.RGBA
	for _, p := range params {
		c, err := colourOf(o, p)
		if err != nil {
			return burn.Pens{}, err
		}
		// A cutter can tell a fill from a line, but not one line from another.
		if p.Name == kit.ScoreColour.Name && c == colours[0] {
			if !o.Has(p) {
				p = kit.CutColour
			}
			return burn.Pens{}, p.Refuse("wood.same-colour")
		}
		colours = append(colours, c)
	}
	return burn.Pens{Cut: colours[0], Score: colours[1], Engrave: colours[2], Width: o.Length(kit.StrokeWidth)}, nil
}
