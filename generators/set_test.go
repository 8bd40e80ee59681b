package generators

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/catalogue/ordertest"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/generators/internal/wood/cuttest"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
)

func fileNames(t *testing.T, k *Kit, name string) (names []string) {
	files, err := k.Files(name)
	require.NoError(t, err)
	for _, f := range files {
		names = append(names, f.Name)
	}
	return names
}

// checkBoxes boxes every product that takes a box, some times over, in random
// sizes, thicknesses and kerfs. A refusal is allowed, but not for most.
func checkBoxes(t *testing.T, products []Product, times int) {
	for i, p := range products {
		if _, takes := p.Takes("box"); !takes {
			continue
		}
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			r, made := rand.New(rand.NewPCG(uint64(i), 18)), 0
			for try := 0; made < times; try++ {
				flags := fmt.Sprintf("laser=true box=true seed=1 thickness=%.1f kerf=%.2f bed=%dx%d", 2+4*r.Float64(), .3*r.Float64(), 300+r.IntN(300), 200+r.IntN(200))
				for _, size := range []string{"piece", "domino"} {
					if _, takes := p.Takes(size); takes {
						flags += fmt.Sprint(" ", size, "=", 12+r.IntN(24))
					}
				}
				if r.IntN(3) == 0 {
					flags += " woods=2"
				}
				k, err := Build(t.Context(), p.ID, ordertest.Settings(flags)...)
				if _, refused := errors.AsType[*rules.InputError](err); refused && try < 8*times {
					continue
				}
				require.NoError(t, err, flags)
				require.Equal(t, rules.Proved, gradeOf(k.Report, rules.BoxFits), flags)
				made++
			}
		})
	}
}

func TestRandomBoxesFit(t *testing.T) {
	checkBoxes(t, slices.DeleteFunc(Products(), func(p Product) bool {
		return !slices.Contains([]string{"mill", "draughts", "hard-finish", "dominoes", "fifteen", "dice", "counters"}, p.ID)
	}), 1)
}

func TestAWholeBoardIsItsBoxsLid(t *testing.T) {
	const sides, floor, rails, divider = 4, 1, 4, 1
	parts := func(flags string) (n int) {
		for _, bed := range readBeds(t, cutKit(t, "mill", flags)) {
			n += len(bed.Group("outlines"))
		}
		return n
	}
	assert.Equal(t, sides+floor+rails+divider, parts("size=150 box=true")-parts("size=150"))
	assert.Contains(t, strings.Join(cutKit(t, "mill", "size=350 box=true").Summary, " "), "with a sliding lid")
}

func TestTwoWoodsHaveSheetsOfTheirOwn(t *testing.T) {
	k := cutKit(t, "draughts", "woods=2 kerf=0.2 cell=20 parts=board,pieces")
	require.Equal(t, []string{"d-light.svg", "d-dark.svg", "d-assembly.pdf"}, fileNames(t, k, "d.svg"))
	beds := readBeds(t, k)
	holes, dark := beds[0].Group("holes"), beds[1].Group("outlines")
	require.Len(t, holes, 32)
	require.Len(t, dark, 32+12+2)
	// The beam widens a hole and thins a square by one kerf each.
	assert.InDelta(t, holes[0].Bounds().W+.2, dark[0].Bounds().W-.2, .003)
	for _, marks := range beds[1].Group("engrave") {
		size, _ := area.Measure(marks)
		assert.Less(t, size, .2*math.Pi*9*9, "a dark piece has no engraved fill")
	}
}

func TestInlaysSurviveSeams(t *testing.T) {
	for product, flags := range map[string]string{"draughts": "size=400", "halma": "", "salta": "size=330 reverse=siege"} {
		assert.Greater(t, len(cutKit(t, product, "woods=2 kerf=0.18 "+flags).layout.Board), 1, product)
	}
}

func TestTheBackFallsOnTheTurnedPanels(t *testing.T) {
	k := cutKit(t, "draughts", "reverse=mill size=330 kerf=0.2")
	var subjects []string
	for _, f := range k.Report.Findings {
		if f.Claim == rules.DrawingMatches && f.Grade == rules.Proved {
			subjects = append(subjects, f.Subject)
		}
	}
	assert.Equal(t, []string{"", "mill"}, subjects)

	names, beds, backs := fileNames(t, k, "d.svg"), readBeds(t, k), 0
	for i, bed := range beds {
		if !strings.HasSuffix(names[i], "-back.svg") {
			continue
		}
		backs++
		assert.Equal(t, names[i-1], strings.Replace(names[i], "-back", "", 1))
		assert.Empty(t, bed.Group("outlines"))
		turned := area.NewRegion(draw.Join(beds[i-1].Group("outlines")...).Transform(draw.Matrix{A: -1, D: 1, E: 300}))
		for _, step := range draw.Join(slices.Concat(bed.Group("engrave"), bed.Group("score"))...) {
			require.True(t, turned.Contains(step.To), "%s marks the waste at %v", names[i], step.To)
		}
	}
	assert.Greater(t, backs, 1)
}

func TestTwoGamesShareTheirPiecesWhereTheyCan(t *testing.T) {
	parts := func(product, flags string) (n int) {
		for _, bed := range readBeds(t, cutKit(t, product, "parts=pieces "+flags)) {
			n += len(bed.Group("outlines"))
		}
		return n
	}
	for _, c := range []struct {
		front, back string
		more        int
	}{
		{"draughts", "mill", 0}, {"draughts", "giveaway", 0}, {"draughts", "siege", 24 - 12},
		{"draughts", "agon", 2 * (7 + 2)},                           // a king needs guards of its own colour
		{"mill", "draughts", parts("draughts", "")},                 // these counters are too large for its squares
		{"backgammon", "hard-finish", parts("hard-finish", "") - 6}, // four sides, but the same die
	} {
		assert.Equal(t, c.more, parts(c.front, "size=300 reverse="+c.back)-parts(c.front, "size=300"), c)
	}
}

func TestImpossibleSetsSayWhatWouldWork(t *testing.T) {
	for _, c := range []struct{ product, flags, says string }{
		{"dominoes", "box=true domino=90 bed=100x60", "use a bed of at least"},
		{"mill", "box=true size=100 thickness=9", "mm or less, or a larger board"},
		{"tokens", "box=true to=2 thickness=12", "use thinner wood"},
		{"tokens", "box=true thickness=1", "use 1.5 mm or more"},
		{"dominoes", "woods=2", "use --woods 1"},
		{"mill", "reverse=dominoes", "choose a board game, such as mill"},
		{"mill", "reverse=drafts", "--reverse: there is no game"},
		{"mill", "reverse=halma size=100", "Halma needs at least"},
		{"mill", "speeds=10,40", "give three speeds"},
		{"mill", "speeds=10,NaN,300", "give three speeds"},
		{"mill", "hole-colour=blue", "make --hole-colour and --score-colour differ"},
	} {
		_, err := Build(t.Context(), c.product, ordertest.Settings("laser=true "+c.flags)...)
		var input *rules.InputError
		require.ErrorAs(t, err, &input, c.flags)
		assert.ErrorContains(t, err, c.says, c.flags)
	}
}

func TestHolesCanHaveAColourOfTheirOwn(t *testing.T) {
	k := cutKit(t, "siege", "style=inset hole-colour=magenta")
	assert.Equal(t, 33, bytes.Count(bytes.Join(cutFiles(t, k, ".svg"), nil), []byte(`stroke="#FF00FF"`)))
	assert.Equal(t, 33, bytes.Count(bytes.Join(cutFiles(t, k, ".dxf"), nil), []byte("CIRCLE\n  8\nHOLES\n 62\n6\n")))
}

func TestADXFThatSomeProgramsWouldCutThroughIsWarnedOf(t *testing.T) {
	for flags, warned := range map[string]bool{"": false, "engrave-colour=000000": true, "score-colour=green": true, "engrave-colour=blue": false} {
		k := cutKit(t, "mill", flags)
		assert.Equal(t, warned, strings.Contains(strings.Join(k.SummaryFor(DXF), " "), "Warning: K40 Whisperer"), flags)
		assert.NotContains(t, strings.Join(k.SummaryFor(SVG), " "), "K40", flags)
	}
}

func TestTheQuoteFollowsTheWork(t *testing.T) {
	// A hundred discs of 20 mm have 6.28 m of edge, which is 105 minutes at 1 mm/s.
	summary := strings.Join(cutKit(t, "counters", "count=50 speeds=1,40,300").Summary, " ")
	assert.Contains(t, summary, "Cut length 6.28 m")
	assert.Contains(t, summary, "cutting 105")
	assert.Regexp(t, `Engraved area 1\d\d cm²`, summary) // fifty are filled to 88% of their radius, which is 122 cm² less their marks
}

func TestALightBurnProjectHasItsLayersInWorkingOrder(t *testing.T) {
	k := cutKit(t, "draughts", "woods=2 title=<a&b>")
	file, bed := cutFiles(t, k, ".lbrn2")[0], readBeds(t, k)[0]
	root := cuttest.Read(t, file)
	assert.Equal(t, "LightBurnProject", root.XMLName.Local)
	var layers []string
	shapes, names := map[string]int{}, map[string]string{}
	for _, e := range root.Children {
		switch e.XMLName.Local {
		case "CutSetting":
			value := func(i int) string { return e.Children[i].Attrs()["Value"] }
			layers, names[value(0)] = append(layers, value(2)+" "+value(1)+" "+e.Attrs()["type"]), value(1)
		case "Shape":
			shapes[names[e.Attrs()["CutIndex"]]]++
		}
	}
	assert.Equal(t, []string{"0 engrave Scan", "1 score Cut", "2 holes Cut", "3 outlines Cut"}, layers)
	for name, n := range shapes {
		assert.Len(t, bed.Group(name), n, name)
	}
	assert.Len(t, shapes, 4)
	assert.NotRegexp(t, `(?i)power|speed`, string(file))
}

func TestBackgammonIsSplitBesideItsBar(t *testing.T) {
	for _, flags := range []string{"bed=xtool-s1 size=400", ""} {
		k := cutKit(t, "backgammon", flags)
		require.Len(t, k.layout.Board, 2, flags)
		assert.Equal(t, 2, k.Sheets(), flags)
		for _, site := range builtInBoard(t, "backgammon").Sites[:24] {
			whole := slices.ContainsFunc(k.layout.Board, func(p proof.Piece) bool {
				var window []draw.Pt
				for _, at := range p.Window {
					window = append(window, draw.Pt(p.ToBoard(at)))
				}
				return !slices.ContainsFunc(site.Cell, func(c layouts.Corner) bool {
					return !draw.Polygon(window...).Bounds().Inset(-.01).Holds(draw.Around(draw.Pt(c.At), 0, 0))
				})
			})
			assert.True(t, whole, "%s: point %s is cut in two", flags, site.Name)
		}
	}
}

func TestAReconstructionSaysSoOnWood(t *testing.T) {
	for id, says := range map[string]bool{"scouts": true, "siege": false} {
		_, k := partsOf(t, id, "laser=true")
		assert.Equal(t, says, slices.ContainsFunc(k.Board.Frame(kit.Joins{}).Texts(), func(text draw.Text) bool { return text.String == "A modern reconstruction" }), id)
	}
}

func TestCutLinesLieOverThePrintedParts(t *testing.T) {
	for _, c := range []struct {
		product, flags string
		cuts           int
	}{
		{"tokens", "to=90", 90}, {"nine", "duplex=long", 36 + 60 + 1}, {"dominoes", "", 28}, {"lotto", "count=9", 4 + 1},
	} {
		k := buildKit(t, c.product, "cut-lines=true "+c.flags)
		checkPages(t, k)
		names, files, cuts := fileNames(t, k, "k.pdf"), kitFiles(t, k, "k.pdf"), 0
		for i, file := range files[1:] {
			var page int
			_, err := fmt.Sscanf(names[i+1], "k-cuts-%d.svg", &page)
			require.NoError(t, err)
			sheet, root := k.layout.Document.Sheet(page-1), cuttest.Read(t, file)
			assert.Equal(t, fmt.Sprintf("%gmm", sheet.W), root.Attrs()["width"])
			for _, path := range slices.Concat(root.Group("score"), root.Group("outlines")) {
				assert.True(t, slices.ContainsFunc(sheet.Drawing, func(item draw.Item) bool {
					s, ok := item.(draw.Shape)
					return ok && s.Stroke != draw.None && s.Path.Bounds().Inset(-.01).Holds(path.Bounds()) && path.Bounds().Inset(-.01).Holds(s.Path.Bounds())
				}), "%s: nothing is printed under the line at %v", names[i+1], path.Bounds())
			}
			cuts += len(root.Group("outlines"))
		}
		assert.InDelta(t, c.cuts, cuts, 1, "%s, which may have an envelope too", c.product)
	}
	_, err := Build(t.Context(), "mill", ordertest.Settings("cut-lines=true parts=rules")...)
	assert.ErrorContains(t, err, "nothing to cut out")
}
