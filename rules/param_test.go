package rules

import (
	"cmp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/templates/msg"
)

func TestValuesAsPeopleTypeThem(t *testing.T) {
	length := Param{Name: "x", Kind: LengthParam, Min: 1, Max: 2000}
	size := Param{Name: "x", Kind: SizeParam, Min: 1, Max: 2000, Choices: []Choice{
		{Value: "a4", Means: "210x297"},
		{Value: "xtool-s1", Means: "498x319"},
		{Value: "letter", Label: Text{EN: "Letter", RU: "Американский"}, Means: "8.5x11in"},
	}}
	square := Param{Name: "x", Kind: LengthParam, Min: 1, Max: 2000, Square: true}
	number := Param{Name: "x", Kind: IntParam, Min: 1, Max: 100_000}
	offset := Param{Name: "x", Kind: OffsetParam, Min: -10, Max: 10}
	grid := Param{Name: "x", Kind: GridParam, Min: 2, Max: 12}
	for _, c := range []struct {
		param Param
		typed string
		x, y  float64
	}{
		{length, "20", 20, 0}, {length, " 2,5 CM ", 25, 0}, {length, "1in", 25.4, 0}, {length, "30мм", 30, 0},
		{size, "300x200", 300, 200}, {size, "30 × 20 cm", 300, 200}, {size, "8.5X11in", 215.9, 279.4}, {size, "300х200", 300, 200}, {size, "A4", 210, 297},
		{offset, "1.5,-2", 1.5, -2}, {offset, "1,5;-2", 1.5, -2},
		{size, "А4", 210, 297}, {size, "xTool S1", 498, 319},
		{number, "10,000", 10000, 0}, {number, "10\u00a0000", 10000, 0}, {number, "007", 7, 0},
		{grid, "5", 5, 5}, {grid, "5x7", 5, 7}, {grid, "5 by 7", 5, 7},
		{length, "16 inch", 406.4, 0}, {length, "16-inch", 406.4, 0}, {length, "16 Inches", 406.4, 0}, {length, "16 in.", 406.4, 0},
		{length, "16″", 406.4, 0}, {length, "16”", 406.4, 0}, {length, "16''", 406.4, 0}, {length, "2 дюйма", 50.8, 0}, {length, "10 Дюймов", 254, 0},
		{length, "40 см.", 400, 0}, {length, "40\u00a0сантиметров", 400, 0}, {length, "40 centimeters", 400, 0}, {length, "3 millimetres", 3, 0},
		{length, "1,2 метра", 1200, 0}, {length, "1 m", 1000, 0}, {length, "20.", 20, 0},
		{length, `1/8"`, 3.175, 0}, {length, "1 1/2 in", 38.1, 0}, {length, "1-1/2in", 38.1, 0}, {length, "¼ in", 6.35, 0},
		{size, "US Letter", 215.9, 279.4}, {size, "us-letter", 215.9, 279.4}, {size, "американский", 215.9, 279.4}, {size, "формат А4", 210, 297},
		{size, "8½ by 11 inches", 215.9, 279.4}, {size, `8.5" x 11"`, 215.9, 279.4}, {size, "30 на 20 см.", 300, 200}, {size, "30cm x 200", 300, 200},
		{offset, "−1,2", -1, 2},
		{square, "40x40cm", 400, 400}, {square, "40 см × 400 мм", 400, 400}, {square, "40cm", 400, 0},
	} {
		s, err := Parse([]Param{c.param}, Set("x", c.typed))
		require.NoError(t, err, c.typed)
		x, y := s.Pair(c.param)
		assert.InDeltaSlice(t, []float64{c.x, c.y}, []float64{x, y}, 1e-9, c.typed)
	}
}

func TestBadValuesNameTheCure(t *testing.T) {
	for _, c := range []struct {
		param Param
		typed []string
		cure  string
	}{
		{Param{Kind: LengthParam, Min: 20, Max: 2000}, []string{"0", "-5", "50m", "Inf"}, "from 20 to 2000 mm"},
		{Param{Kind: LengthParam, Min: 20, Max: 2000}, []string{"NaN", "", "big", "1,000.5", "1e999"}, "like 20, 2.5cm"},
		{Param{Kind: IntParam, Min: 1, Max: 9}, []string{"0", "10", "1.5", "0,005", "1,5", "99999999999999999999"}, "from 1 to 9"},
		{Param{Kind: LengthParam, Min: 20, Max: 2000}, []string{"1,200"}, "which is 1.2 mm"},
		{Param{Kind: LengthParam, Min: 1, Max: 2000}, []string{"40x40", "1/8", "1/2 cm", "11/2 in", "1/0 in", "2 feet", "in"}, "is not a length"},
		{Param{Kind: LengthParam, Min: 20, Max: 2000}, []string{"16"}, "if you meant inches or centimetres, write 16in or 16cm"},
		{Param{Kind: SizeParam, Min: 100, Max: 1500}, []string{"8.5x11"}, "from 100 to 1500 mm; if you meant inches, write 8.5x11in"},
		{Param{Kind: LengthParam, Min: 20, Max: 2000, Square: true}, []string{"40x30cm", "300x400"}, "give only the longer side, as in 400"},
		{Param{Kind: SeedParam}, []string{"-1", "x", "1,5", "12 x", "18446744073709551616"}, "from 0 to 18446744073709551615"},
		{Param{Kind: SizeParam, Max: 9}, []string{"3", "x", "1x2x3"}, "like 300x200"},
		{Param{Kind: OffsetParam, Max: 9}, []string{"1,5,2"}, "1,5;-2 with decimal commas"},
		{Param{Kind: ChoiceParam, Choices: []Choice{{Value: "en"}, {Value: "ru"}}}, []string{"fr", ""}, "use en or ru"},
		{Param{Kind: ListParam, Choices: []Choice{{Value: "a"}, {Value: "b"}}}, []string{"a,c", ","}, "use a or b"},
		{Param{Kind: TextParam, Max: 5}, []string{"sixsix"}, "5 characters"},
		{Param{Kind: TextParam, Max: 5}, []string{"a\nb"}, "one plain line"},
		{Param{Kind: TextParam, Max: 5}, []string{"\xff"}, "retype"},
	} {
		c.param.Name = "x"
		for _, typed := range c.typed {
			_, err := Parse([]Param{c.param}, Set("x", typed))
			var input *InputError
			require.ErrorAs(t, err, &input, typed)
			assert.Equal(t, "x", input.Param)
			assert.Contains(t, input.Message, c.cure)
		}
	}
}

func TestGivenSettingsAreTidied(t *testing.T) {
	parts := Param{Name: "parts", Kind: ListParam, Choices: []Choice{
		{Value: "board", Label: Text{EN: "The board", RU: "Игровое поле"}}, {Value: "pieces", Label: Text{EN: "Pieces", RU: "Фишки"}},
	}}
	params := []Param{Seed(), parts, campParam, firstNineParam}
	for _, c := range []struct{ name, typed, tidied string }{
		{"seed", "123 456", "123456"}, {"seed", "1234\u00a05678 90", "1234567890"}, {"seed", "123,456", "123456"}, {"seed", "007", "007"},
		{"parts", "игровое поле, фишки", "board,pieces"}, {"parts", "pieces board", "pieces,board"}, {"parts", "все", "board,pieces"},
		{"camp", "4 × 3", "4x3"}, {"first-nine", "трефы", "clubs"},
	} {
		s, err := Parse(params, Set(c.name, c.typed))
		require.NoError(t, err, c.typed)
		assert.Equal(t, []Setting{Set(c.name, c.tidied)}, s.Given())
	}
}

func TestEveryLabelNamesItsOwnChoice(t *testing.T) {
	for _, g := range Games() {
		for _, p := range g.Params() {
			for _, c := range p.Choices {
				for _, lang := range msg.Langs() {
					s, err := Parse([]Param{p}, Set(p.Name, cmp.Or(c.Label.In(lang), c.Value)))
					require.NoError(t, err)
					assert.Equal(t, c.Value, s.Text(p))
				}
			}
		}
	}
}

// russianForm shows parameters as a page does.
type russianForm []Param

func (f russianForm) param(name string) Param {
	p, _ := (&Settings{params: f}).declared(name)
	return p
}

func (f russianForm) Label(option string) string { return f.param(option).Label.RU }

func (f russianForm) Choice(option, value string) string {
	c, _ := f.param(option).choice(value)
	return c.Label.RU
}

func TestAPageRefusesInItsOwnWords(t *testing.T) {
	for id, given := range map[string][]Setting{
		"big-mill": {Set("rules", "standard"), Set("players", "3")}, "halma": {Set("partners", "on")},
		"scouts": {Set("length", "long")}, "hard-finish": {Set("invent", "on"), boardFile("")}, "siege": {boardFile("")},
		"nine": {Set("first-nine", "пики")}, "dominoes": {Set("players", "8")}, "corners": {Set("rules", "")},
	} {
		g, err := Find(id)
		require.NoError(t, err)
		settings, err := Parse(g.Params(), given...)
		if err == nil {
			_, err = g.Setup(t.Context(), settings)
		}
		require.Error(t, err, id)
		said := msg.Voice{Lang: Russian, Form: russianForm(g.Params())}.Say(msg.Of(err))
		assert.NotRegexp(t, `--|[a-z]`, strings.ReplaceAll(said, "my.yaml", ""))
	}
}

func TestDrawnSeedIsRemembered(t *testing.T) {
	s, err := Parse([]Param{Seed()})
	require.NoError(t, err)
	assert.Empty(t, s.Given())
	seed := s.Seed()
	again, err := Parse([]Param{Seed()}, s.Given()...)
	require.NoError(t, err)
	assert.Equal(t, seed, again.Seed())
}

func TestFind(t *testing.T) {
	for _, name := range []string{"SIEGE", "на приступ", "На Приступ!", "asalto"} {
		g, err := Find(name)
		require.NoError(t, err)
		assert.Equal(t, "siege", g.ID)
	}
	for name, cure := range map[string]string{
		"sieje": `did you mean "siege"`, "приступ": `did you mean "siege"`, "tokns": `did you mean "tokens"`,
		"cards": "boardpress list", "": "boardpress list", strings.Repeat("z", 1e6): "boardpress list",
	} {
		_, err := Find(name, "tokens")
		assert.ErrorContains(t, err, cure)
	}
}

func TestPlayerCounts(t *testing.T) {
	counts := map[string]string{}
	for _, g := range Games() {
		counts[g.ID] = g.PlayerCounts()
	}
	assert.Subset(t, counts, map[string]string{"mill": "2", "barbican": "2–6", "halma": "2, 4", "lotto": "2+"})
}
