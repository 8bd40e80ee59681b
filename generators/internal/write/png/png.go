// Package png writes a sheet as a picture.
package png

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/crc32"
	stdpng "image/png"
	"io"
	"math"
	"slices"

	"golang.org/x/sync/semaphore"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/outline"
)

// maxPixels bounds the time that one picture takes, and the memory that a viewer
// needs for it. A larger sheet gets a lower resolution.
const maxPixels = 40e6

// easels bounds how many pictures the whole program paints at once, and so its
// memory, however many cores it has.
var easels = semaphore.NewWeighted(8)

// Write renders a sheet at a resolution in dots an inch, and records the
// resolution so that the picture prints at true size.
func Write(ctx context.Context, w io.Writer, s draw.Sheet, theme *draw.Theme, dpi float64) error {
	perMM := min(dpi/25.4, math.Sqrt(maxPixels/(s.W*s.H)))
	file, err := encode(ctx, s, theme, perMM)
	if err != nil {
		return err
	}
	const header = 33 // the signature and the IHDR chunk
	_, err = w.Write(slices.Insert(file, header, physicalSize(perMM)...))
	return err
}

// encode returns the whole file, so that a slow reader holds no easel.
func encode(ctx context.Context, s draw.Sheet, theme *draw.Theme, perMM float64) ([]byte, error) {
	if err := easels.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer easels.Release(1)
	var file bytes.Buffer
	encoder := stdpng.Encoder{CompressionLevel: stdpng.BestSpeed}
	err := encoder.Encode(&file, outline.Raster(s, theme, perMM))
	return file.Bytes(), err
}

// physicalSize returns a pHYs chunk.
func physicalSize(perMM float64) []byte {
	const length, metres = 9, 1
	perMetre := uint32(math.Round(perMM * 1000))
	chunk := append(binary.BigEndian.AppendUint32(nil, length), "pHYs"...)
	chunk = append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(chunk, perMetre), perMetre), metres)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}
