package proof_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/generators/internal/write/svg"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
)

// crossed returns a board with one of everything:
//
//	d ← e ⌒ f
//	‖ × |   |
//	a — b — c
func crossed() *layouts.Board {
	b := &layouts.Board{Lines: []layouts.Line{
		{Sites: []int{0, 1, 2}}, {Sites: []int{0, 3}, Kind: layouts.Double}, {Sites: []int{4, 3}, OneWay: true},
		{Sites: []int{4, 5}, Centre: &layouts.Point{X: 1.5, Y: .5}},
		{Sites: []int{1, 4}}, {Sites: []int{2, 5}}, {Sites: []int{0, 4}}, {Sites: []int{1, 3}},
	}}
	for i, name := range "abcdef" {
		b.Sites = append(b.Sites, layouts.Site{Name: string(name), At: layouts.Point{X: float64(i % 3), Y: float64(i / 3)}})
	}
	return b
}

// A proofSheet is a board as the real drawing code makes it, which a test may damage.
type proofSheet struct{ *kit.Board }

func printOf(t testing.TB, b *layouts.Board) proofSheet {
	settings, err := rules.Parse(board.Params(), rules.Set("cell", "30"))
	require.NoError(t, err)
	k, err := board.Look{}.Make(&kit.Order{Request: kit.Request{Settings: settings, Setup: &rules.Setup{Board: b}}, Medium: kit.Plain{}})
	require.NoError(t, err)
	return proofSheet{k.Board}
}

func (p proofSheet) at(x, y float64) draw.Pt { return p.FromLayout.Apply(draw.XY(x, y)) }

// shapeAt returns the index of the first stroke that is centred on a point of the layout.
func (p proofSheet) shapeAt(t *testing.T, x, y float64) int {
	i := slices.IndexFunc(p.Art, func(item draw.Item) bool {
		s, ok := item.(draw.Shape)
		return ok && s.Stroke != draw.None && s.Bounds().Centre().Sub(p.at(x, y)).Len() < .3
	})
	require.GreaterOrEqual(t, i, 0, "nothing is drawn at %g, %g", x, y)
	return i
}

func (p proofSheet) erase(t *testing.T, x, y float64) { p.Art[p.shapeAt(t, x, y)] = draw.Window{} }

func (p proofSheet) line(x1, y1, x2, y2 float64) {
	p.Art.Add(draw.Polyline(p.at(x1, y1), p.at(x2, y2)).Stroke(draw.Ink, draw.Medium))
}

// pieces writes the board as strips, with seams at the given x of the layout.
func (p proofSheet) pieces(t testing.TB, seams ...float64) []proof.Piece {
	theme, err := draw.LoadTheme("classic")
	require.NoError(t, err)
	edges := []float64{0}
	for _, x := range seams {
		edges = append(edges, p.at(x, 0).X)
	}
	whole, toBoard := p.Bounds(), p.FromLayout.Inverse()
	var pieces []proof.Piece
	for i, right := range append(edges[1:], whole.W) {
		window := draw.Box(edges[i], 0, right-edges[i], whole.H)
		var file bytes.Buffer
		require.NoError(t, svg.Write(&file, draw.Sheet{W: whole.W, H: whole.H, Drawing: draw.Drawing{p.Art.Clip(window)}}, theme, ""))
		piece := proof.Piece{SVG: file.Bytes(), ToBoard: func(q layouts.Point) layouts.Point { return layouts.Point(toBoard.Apply(draw.Pt(q))) }}
		for _, corner := range window.Corners() {
			piece.Window = append(piece.Window, layouts.Point(corner))
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

func details(t *testing.T, b *layouts.Board, pieces []proof.Piece) []string {
	faults, err := proof.Check(b, pieces...)
	require.NoError(t, err)
	var details []string
	for _, f := range faults {
		details = append(details, f.Detail)
	}
	return details
}

func TestSoundDrawingsReadBackAcrossAnySeam(t *testing.T) {
	for _, b := range []*layouts.Board{crossed(), layouts.Grid(3, 3), layouts.Rings(2, 8, 1.2)} {
		p := printOf(t, b)
		assert.Empty(t, details(t, b, p.pieces(t)))
		for x := -.2; x < 2.2; x += .1 {
			assert.Empty(t, details(t, b, p.pieces(t, x)), "seam at %.1f", x)
		}
	}
}

func TestEachKindOfDamageIsCaught(t *testing.T) {
	for _, c := range []struct {
		name   string
		board  *layouts.Board
		damage func(t *testing.T, p proofSheet)
		want   string
	}{
		{"a dropped line", crossed(), func(t *testing.T, p proofSheet) { p.erase(t, 1.5, 0) }, "the link between b and c is not drawn"},
		{"a double line made single", crossed(), func(t *testing.T, p proofSheet) { p.erase(t, .04, .5) }, "the link between a and d has 1 strokes in place of 2"},
		{"an extra line", crossed(), func(_ *testing.T, p proofSheet) { p.line(1, 0, 2, 1) }, "the drawing joins b and f, but the rules do not"},
		{"a line that stops short", crossed(), func(t *testing.T, p proofSheet) {
			p.erase(t, 2, .5)
			p.line(2, .25, 2, .6)
		}, "the link between c and f is not drawn"},
		{"a moved site", crossed(), func(t *testing.T, p proofSheet) {
			i := p.shapeAt(t, 2, 0)
			p.Art[i] = p.Art[i : i+1].Transform(draw.Shift(draw.XY(3, 0)))[0]
		}, "c is not drawn in its place"},
		{"a site on a crossing", crossed(), func(_ *testing.T, p proofSheet) {
			p.Art.Add(draw.Circle(p.at(.5, .5), 6).Stroke(draw.Ink, draw.Medium))
		}, "a site is drawn at (0.50, 0.50), where the board has none"},
		{"a reversed arrow", crossed(), func(t *testing.T, p proofSheet) {
			i := p.shapeAt(t, .5, 1) + 1 // the arrowhead follows its link
			p.Art[i] = p.Art[i : i+1].Transform(draw.Place(p.at(.5, 1).Mul(2), 1, 180))[0]
		}, "an arrow points from d to e, but the rules have none"},
		{"a missing arrow", crossed(), func(t *testing.T, p proofSheet) { p.Art[p.shapeAt(t, .5, 1)+1] = draw.Window{} }, "no arrow points from e to d"},
		{"a missing wall", layouts.Grid(3, 3), func(t *testing.T, p proofSheet) { p.erase(t, .5, 1) }, "no line divides a1 from b1"},
		{"a wall through a cell", layouts.Grid(3, 3), func(_ *testing.T, p proofSheet) { p.line(2.2, -.5, 2.2, .5) }, "the cell c1 is not drawn in its place and shape"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := printOf(t, c.board)
			c.damage(t, p)
			assert.Contains(t, details(t, c.board, p.pieces(t)), c.want)
			assert.Contains(t, details(t, c.board, p.pieces(t, 1.5)), c.want, "across a seam")
		})
	}
}

func TestStrokeThroughAThirdSiteIsAFalseLink(t *testing.T) {
	b := crossed()
	b.Lines[0].Sites = []int{0, 2}
	assert.Contains(t, details(t, b, printOf(t, b).pieces(t)), "the drawing joins a and b, but the rules do not")
}

func TestMissingTileIsCaught(t *testing.T) {
	for _, b := range []*layouts.Board{crossed(), layouts.Grid(3, 3)} {
		assert.NotEmpty(t, details(t, b, printOf(t, b).pieces(t, 1.5)[:1]))
	}
}

func FuzzCheck(f *testing.F) {
	boards := []*layouts.Board{crossed(), layouts.Grid(3, 3)}
	piece := printOf(f, boards[0]).pieces(f)[0]
	f.Add(piece.SVG)
	f.Add(printOf(f, boards[1]).pieces(f)[0].SVG)
	for _, data := range []string{"", "M 1", "L 1 1", "M 20 20 Z", "M NaN 0 L 1 1", "M 20 20 C 1e6 1e6 -1e6 1e6 30 30", "M 20 20 L 20 20 L 20 20 Z"} {
		f.Add([]byte(`<svg><g clip-path="url(#none)"/><path stroke="#000000" d="` + data + `"/></svg>`))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		piece := piece
		piece.SVG = file
		matches := 0
		for _, b := range boards {
			if faults, err := proof.Check(b, piece); faults == nil && err == nil {
				matches++
			}
		}
		assert.Less(t, matches, len(boards), "one drawing cannot be two boards")
	})
}
