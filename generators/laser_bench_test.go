package generators

import (
	"io"
	"testing"

	"github.com/stretchr/testify/require"
)

// BenchmarkLaser builds, checks and writes a set, and reports the sheets that it takes.
func BenchmarkLaser(b *testing.B) {
	for _, c := range []struct{ name, product, flags, file string }{
		{"halma-split", "halma", "kerf=0.18", "x.svg"},
		{"halma-split-dxf", "halma", "kerf=0.18", "x.dxf"},
		{"halma-hatched", "halma", "kerf=0.18 dark=hatch", "x.svg"},
		{"international-draughts", "international-draughts", "kerf=0.18", "x.svg"},
		{"siege-inset", "siege", "kerf=0.18 style=inset", "x.svg"},
		{"boxed-in-two-woods", "draughts", "kerf=0.18 size=360 box=true woods=2", "x.svg"},
		{"1000-tokens", "tokens", "to=1000", "x.svg"},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			var k *Kit
			for b.Loop() {
				k = cutKit(b, c.product, c.flags)
				files, err := k.Files(c.file)
				require.NoError(b, err)
				for _, f := range files {
					require.NoError(b, f.Write(b.Context(), io.Discard))
				}
			}
			b.ReportMetric(float64(k.Sheets()), "sheets")
		})
	}
}

// BenchmarkDiscsPerBed reports how many 20 mm discs the first 300 × 200 sheet holds.
func BenchmarkDiscsPerBed(b *testing.B) {
	for _, kerf := range []string{"0", "0.2"} {
		b.Run("kerf="+kerf, func(b *testing.B) {
			var discs int
			for b.Loop() {
				discs = len(readBeds(b, cutKit(b, "counters", "count=100 kerf="+kerf))[0].Group("outlines"))
			}
			b.ReportMetric(float64(discs), "discs/bed")
		})
	}
}
