package web

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
)

// A file travels in the address, packed, under its parameter's name. Its own
// name, which only labels messages and the footer, has this after the key.
const nameSuffix = "-name"

const (
	laserName = "laser"
	boardName = "board"
	gamesName = "games"
	langName  = "lang"
)

// A draft is a product with its settings as they were typed, good or bad.
type draft struct {
	product  generators.Product
	params   []rules.Param
	settings []rules.Setting
}

func newDraft(r *http.Request) (*draft, error) {
	p, err := generators.Find(r.PathValue("product"))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNotFound, err)
	}
	return &draft{product: p, params: p.Params()}, nil
}

// draftAt reads the order that a request's address holds.
func draftAt(r *http.Request) (*draft, error) {
	o, err := newDraft(r)
	if err != nil {
		return nil, err
	}
	query := r.URL.Query()
	for _, p := range o.params {
		if !query.Has(p.Name) {
			continue
		}
		s := rules.Set(p.Name, query.Get(p.Name))
		if p.Kind == rules.FileParam {
			if s.Data, err = unpack(s.Value, int64(p.Max)); err != nil {
				return nil, p.Errorf("the address is cut short or damaged; copy the whole of it, or upload the file again")
			}
			s.Value = fileName(query.Get(p.Name + nameSuffix))
		}
		o.settings = append(o.settings, s)
	}
	return o, nil
}

// query returns the settings in the form that draftAt reads.
func (o *draft) query() url.Values {
	query := url.Values{}
	for _, s := range o.settings {
		query.Set(s.Name, s.Value)
		if s.Data != nil {
			query.Set(s.Name, pack(s.Data))
			query.Set(s.Name+nameSuffix, s.Value)
		}
	}
	return query
}

// path returns the route of the product's page, or of something under it.
func (o *draft) path(under string) string { return "/make/" + o.product.ID + under }

func (o *draft) setting(name string) (s rules.Setting, given bool) {
	i := slices.IndexFunc(o.settings, func(s rules.Setting) bool { return s.Name == name })
	if i < 0 {
		return rules.Setting{}, false
	}
	return o.settings[i], true
}

func (o *draft) has(name string) bool {
	_, given := o.setting(name)
	return given
}

func (o *draft) takes(name string) bool {
	return slices.ContainsFunc(o.params, func(p rules.Param) bool { return p.Name == name })
}

func (o *draft) drop(names ...string) {
	o.settings = slices.DeleteFunc(o.settings, func(s rules.Setting) bool { return slices.Contains(names, s.Name) })
}

// laser reports whether the order is for cutting: by choice, or because the
// product cannot be printed.
func (o *draft) laser() bool {
	s, _ := o.setting(laserName)
	parsed, err := rules.Parse(o.params, s)
	return err == nil && parsed.On(rules.Param{Name: laserName}) || !o.takes("paper")
}

// applies reports whether a parameter belongs to the order's medium.
func (o *draft) applies(p rules.Param) bool {
	if o.laser() {
		return p.Topic != rules.PaperTopic
	}
	return p.Topic != rules.LaserTopic
}

// fileName keeps the last part of a name, cut to a sensible length.
func fileName(name string) string {
	const longest = 60
	runes := []rune(strings.TrimSpace(name[strings.LastIndexAny(name, `/\`)+1:]))
	if len(runes) == 0 {
		return "board.yaml"
	}
	return string(runes[max(0, len(runes)-longest):])
}

func pack(data []byte) string {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression) // the level is valid, and a buffer takes anything
	_, _ = w.Write(data)
	_ = w.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// unpack gives one byte past a limit at most, which is enough to refuse the file.
func unpack(text string, limit int64) ([]byte, error) {
	return io.ReadAll(io.LimitReader(flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text))), limit+1))
}
