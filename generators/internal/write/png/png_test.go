package png

import (
	"bytes"
	"context"
	stdpng "image/png"
	"io"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// poster returns a square sheet with a red disc in a window, as a tile of a board is.
func poster(t testing.TB, side float64) (draw.Sheet, *draw.Theme) {
	theme, err := draw.LoadTheme("classic")
	require.NoError(t, err)
	disc := draw.Drawing{draw.Circle(draw.XY(side/2, side/2), .4*side).Fill(draw.Red.Solid())}
	return draw.Sheet{W: side, H: side, Drawing: draw.Drawing{disc.Clip(draw.Box(0, 0, side, .75*side))}}, theme
}

func TestAPictureOfManyBandsReadsBack(t *testing.T) {
	sheet, theme := poster(t, 254)
	var file bytes.Buffer
	require.NoError(t, Write(t.Context(), &file, sheet, theme, 200))
	picture, err := stdpng.Decode(&file)
	require.NoError(t, err)
	require.Equal(t, 2000, picture.Bounds().Dy())
	for y, paint := range map[int]draw.Paint{190: draw.Paper, 210: draw.Red.Solid(), 1499: draw.Red.Solid(), 1500: draw.Paper} {
		assert.Equal(t, theme[paint], picture.At(1000, y), "row %d", y)
	}
}

func TestALargePictureIsNeverWholeInMemory(t *testing.T) {
	sheet, theme := poster(t, 700)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	require.NoError(t, Write(t.Context(), io.Discard, sheet, theme, 200))
	runtime.ReadMemStats(&after)
	assert.Less(t, after.HeapSys-min(before.HeapSys, after.HeapSys), uint64(80<<20), "its pixels would take 120 MB")
}

// A stalled writer says that it has been reached, and then waits.
type stalled struct {
	ctx     context.Context
	reached chan<- struct{}
}

func (s stalled) Write([]byte) (int, error) {
	s.reached <- struct{}{}
	<-s.ctx.Done()
	return 0, s.ctx.Err()
}

func TestSlowReadersHoldUpNoOtherPicture(t *testing.T) {
	const readers = 20
	sheet, theme := poster(t, 10)
	reached := make(chan struct{})
	for range readers {
		go func() { _ = Write(t.Context(), stalled{t.Context(), reached}, sheet, theme, 50) }()
		<-reached
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	assert.ErrorIs(t, Write(stopped, io.Discard, sheet, theme, 50), context.Canceled)
}

// BenchmarkLargest writes pictures of the most pixels on every core, and reports
// the memory that Go took from the system.
func BenchmarkLargest(b *testing.B) {
	sheet, theme := poster(b, 1500)
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			assert.NoError(b, Write(b.Context(), io.Discard, sheet, theme, 200))
		}
	})
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	b.ReportMetric(float64(stats.Sys)/1e6, "MB")
}
