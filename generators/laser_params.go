package generators

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/rules"
)

var (
	bedParam = rules.Param{
		Name: "bed", Kind: rules.SizeParam, Default: "300x200", Min: 10, Max: 3000, Topic: rules.LaserTopic, Common: true,
		Label: kit.T("Bed", "Рабочее поле"), Help: kit.T("the size of the cutter's bed, or of your sheets if they are smaller", "размер рабочего поля станка или листа, если он меньше"),
		Choices: []rules.Choice{
			{Value: "k40", Label: kit.T("K40", "K40"), Means: "300x200"},
			{Value: "glowforge", Label: kit.T("Glowforge", "Glowforge"), Means: "495x279"},
			{Value: "xtool-s1", Label: kit.T("xTool S1", "xTool S1"), Means: "498x319"},
		},
	}
	darkParam = rules.Param{
		Name: "dark", Kind: rules.ChoiceParam, Default: "engrave", Topic: rules.LaserTopic,
		Label: kit.T("Dark cells", "Тёмные клетки"), Help: kit.T("how dark cells and other shaded areas are made", "как сделать тёмные клетки и другие тёмные участки"),
		Choices: []rules.Choice{kit.Choose("engrave", "Engraved", "Гравировкой"), kit.Choose("hatch", "Hatched", "Штриховкой")},
	}
	cutColour     = colourParam("cut-colour", "#FF0000", kit.T("Cut colour", "Цвет реза"), kit.T("cuts", "линий реза"))
	scoreColour   = colourParam("score-colour", "#0000FF", kit.T("Score colour", "Цвет линий"), kit.T("scored lines", "линий гравировки"))
	engraveColour = colourParam("engrave-colour", "#000000", kit.T("Engrave colour", "Цвет гравировки"), kit.T("engraved areas", "гравируемых участков"))
	strokeWidth   = rules.Param{
		Name: "stroke-width", Kind: rules.LengthParam, Default: "0.025", Min: 0.001, Max: 1, Topic: rules.LaserTopic,
		Label: kit.T("Stroke width", "Толщина линий"), Help: kit.T("the width of cut and score lines in an SVG file", "толщина линий реза и гравировки в файле SVG"),
	}
)

func colourParam(name, usual string, label, what rules.Text) rules.Param {
	return rules.Param{
		Name: name, Kind: rules.TextParam, Default: usual, Max: 20, Topic: rules.LaserTopic, Label: label,
		Help: kit.T("the colour of "+what.EN+", as RRGGBB or a name such as green", "цвет "+what.RU+": RRGGBB или название, например green"),
	}
}

// laserParams returns the options of a product that can be cut.
func laserParams(p Product) []rules.Param {
	params := []rules.Param{kit.Laser, bedParam, kit.Kerf, kit.Thickness}
	if p.Game != nil {
		if slices.ContainsFunc(p.recipe.Params, func(q rules.Param) bool { return q.Name == kit.Cell.Name }) {
			params = append(params, kit.Style)
		}
		params = append(params, darkParam)
	}
	return append(params, cutColour, scoreColour, engraveColour, strokeWidth)
}

// colourNames are the pure colours that cutters' software expects.
var colourNames = map[string]string{
	"black": "000000", "red": "FF0000", "green": "00FF00", "blue": "0000FF", "cyan": "00FFFF", "magenta": "FF00FF", "yellow": "FFFF00",
}

func colourOf(o *kit.Order, p rules.Param) (color.RGBA, error) {
	const palest = 0xE0
	digits, named := colourNames[strings.ToLower(o.Text(p))]
	if !named {
		digits = strings.TrimPrefix(o.Text(p), "#")
	}
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	c := color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xFF}
	switch {
	case err != nil || len(digits) != 6:
		return c, p.Errorf("%q is not a colour; write it like FF0000, or use black, red, green, blue, cyan, magenta or yellow", o.Text(p))
	case min(c.R, c.G, c.B) >= palest:
		return c, p.Errorf("%q is too near white to be seen; choose a stronger colour", o.Text(p))
	}
	return c, nil
}

func pensOf(o *kit.Order) (burn.Pens, error) {
	params := []rules.Param{cutColour, scoreColour, engraveColour}
	var colours []color.RGBA
	for _, p := range params {
		c, err := colourOf(o, p)
		if err != nil {
			return burn.Pens{}, err
		}
		// A cutter can tell a fill from a line, but not one line from another.
		if p.Name == scoreColour.Name && c == colours[0] {
			if !o.Has(p) {
				p = cutColour
			}
			return burn.Pens{}, p.Errorf("cuts and scores would have one colour, and the scores would be cut through; make --cut-colour and --score-colour differ")
		}
		colours = append(colours, c)
	}
	return burn.Pens{Cut: colours[0], Score: colours[1], Engrave: colours[2], Width: o.Length(strokeWidth)}, nil
}
