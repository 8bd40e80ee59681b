// Package png writes a sheet as a picture.
package png

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	stdpng "image/png"
	"io"
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/outline"
)

// maxPixels bounds the memory that one picture takes. A larger sheet gets a
// lower resolution.
const maxPixels = 40e6

// Write renders a sheet at a resolution in dots an inch, and records the
// resolution so that the picture prints at true size.
func Write(w io.Writer, s draw.Sheet, theme *draw.Theme, dpi float64) error {
	perMM := min(dpi/25.4, math.Sqrt(maxPixels/(s.W*s.H)))
	var file bytes.Buffer
	encoder := stdpng.Encoder{CompressionLevel: stdpng.BestSpeed}
	if err := encoder.Encode(&file, outline.Raster(s, theme, perMM)); err != nil {
		return err
	}
	const header = 33 // the signature and the IHDR chunk
	_, err := w.Write(slices.Insert(file.Bytes(), header, physicalSize(perMM)...))
	return err
}

// physicalSize returns a pHYs chunk.
func physicalSize(perMM float64) []byte {
	const length, metres = 9, 1
	perMetre := uint32(math.Round(perMM * 1000))
	chunk := append(binary.BigEndian.AppendUint32(nil, length), "pHYs"...)
	chunk = append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(chunk, perMetre), perMetre), metres)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}
