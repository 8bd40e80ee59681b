package called

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/boardpress/boardpress/templates/msg"
)

// A file is a list's bytes, and the text that they hold.
type file struct {
	data     []byte
	encoding encoding.Encoding
	text     string
}

// decode reads any of the encodings that editors and spreadsheets save.
func decode(data []byte) (file, error) {
	f := file{data: data, encoding: encoding.Nop}
	wide := 4*bytes.Count(data, []byte{0}) > len(data) // a digit in UTF-16 is half zeros
	switch little := bytes.HasPrefix(data, []byte{0xFF, 0xFE}); {
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), wide && !little && bytes.IndexByte(data, 0)%2 == 0:
		f.encoding = xunicode.UTF16(xunicode.BigEndian, xunicode.IgnoreBOM)
	case wide, little:
		f.encoding = xunicode.UTF16(xunicode.LittleEndian, xunicode.IgnoreBOM)
	case !utf8.Valid(data):
		f.encoding = charmap.Windows1251 // no digit differs between the code pages
	}
	text, err := f.encoding.NewDecoder().String(string(data))
	if err != nil || strings.ContainsRune(text, 0) || bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return f, msg.Error("called.not-text")
	}
	const endOfFile = '\x1a'
	f.text = norm.NFKC.String(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r) || r == endOfFile:
			return -1
		case unicode.Is(unicode.No, r): // as a digit, the footnote in 4² would make 42
			return unicode.ReplacementChar
		}
		return r
	}, text))
	return f, nil
}

var lineEnd = regexp.MustCompile(`\r\n?|[\n\x{85}\x{2028}\x{2029}]`)

// with returns the file's bytes with some lines of ASCII after them.
func (f file) with(lines []string) []byte {
	end := cmp.Or(lineEnd.FindString(f.text), "\n")
	more := strings.Join(lines, end) + end
	if f.text != "" && !strings.HasSuffix(f.text, end) {
		more = end + more
	}
	encoded, _ := f.encoding.NewEncoder().Bytes([]byte(more)) // the line end came from this encoding
	return slices.Concat(f.data, encoded)
}
