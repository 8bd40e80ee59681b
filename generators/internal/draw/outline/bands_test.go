package outline

import (
	"image"
	imagedraw "image/draw"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
)

func TestBandsLeaveNoSeams(t *testing.T) {
	theme, err := draw.LoadTheme("classic")
	require.NoError(t, err)
	art := draw.Drawing{
		draw.Circle(draw.XY(60, 50), 41.3).Fill(draw.Red.Solid()).Edged(draw.Ink, 3),
		draw.From(-20, 7.5).Line(140, 7.5).Line(3, 130).Stroke(draw.Blue.Deep(), 1),
		draw.Type(font.SerifItalic, 40, draw.Ink).Left(draw.XY(5, 60), "ЙÅЁjy"),
	}
	d := append(art.Transform(draw.Scale(.8)), art.Clip(draw.Box(30.4, 18.6, 70, 65)))
	area := image.Rect(0, 0, 120, 100)
	whole := image.NewRGBA(area)
	imagedraw.Draw(whole, area, image.NewUniform(theme[draw.Paper]), image.Point{}, imagedraw.Src)
	paint(whole, draw.Pt{}, d, theme)

	for _, rows := range []int{1, 7, 64, 500} {
		banded := image.NewRGBA(area)
		imagedraw.Draw(banded, area, newBands(area, rows, d, theme), image.Point{}, imagedraw.Src)
		worst := 0
		for i, want := range whole.Pix {
			worst = max(worst, int(max(want, banded.Pix[i])-min(want, banded.Pix[i])))
		}
		// The rasteriser places points to a 64th of a pixel.
		assert.LessOrEqual(t, worst, 12, "bands of %d rows", rows)
	}
}
