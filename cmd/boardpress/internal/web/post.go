package web

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// changeProduct turns a posted form into the address that shows it.
func (s *Server) changeProduct(w http.ResponseWriter, r *http.Request) error {
	o, err := postedDraft(r)
	if err != nil {
		return err
	}
	switch r.PostForm.Get("action") {
	case "reseed":
		o.drop(rules.Seed().Name)
	case "usual-board":
		o.drop(boardName)
	case "edit-board":
		// If the settings are bad, the page that follows says so.
		if file, err := s.export(r.Context(), o); err == nil {
			o.drop(boardName, "invent", "length")
			o.settings = append(o.settings, rules.Setting{Name: boardName, Value: fileName(""), Data: file})
		}
	}
	http.Redirect(w, r, newPage(r).address(o.path(""), o.query()), http.StatusSeeOther)
	return nil
}

// postedDraft reads a form, and keeps only what differs from the defaults and
// belongs to the chosen medium, so that the address and the command stay short.
func postedDraft(r *http.Request) (*draft, error) {
	o, err := newDraft(r)
	if err == nil {
		err = parseForm(r)
	}
	if err != nil {
		return nil, err
	}
	for _, p := range o.params {
		typed := slices.DeleteFunc(slices.Clone(r.PostForm[p.Name]), func(v string) bool { return strings.TrimSpace(v) == "" })
		s := rules.Set(p.Name, "")
		switch {
		case p.Kind == rules.FileParam:
			if s, err = postedFile(r, p); err != nil {
				return nil, err
			}
		case p.Kind == rules.ListParam || p.Name == gamesName:
			s.Value = strings.Join(typed, ",")
		case len(typed) > 0:
			s.Value = strings.TrimSpace(typed[len(typed)-1]) // a typed value comes after its list of choices
		}
		emptied := p.Kind == rules.ListParam && r.PostForm.Has(p.Name)
		if (s.Value != "" || emptied) && s.Value != p.Default {
			o.settings = append(o.settings, s)
		}
	}
	for _, p := range o.params {
		if !o.applies(p) {
			o.drop(p.Name)
		}
	}
	return o, nil
}

// postedFile returns the upload if there is one, and otherwise the pasted text.
func postedFile(r *http.Request, p rules.Param) (rules.Setting, error) {
	s := rules.Set(p.Name, "")
	if upload, header, err := r.FormFile(p.Name + "-file"); err == nil {
		s.Value = fileName(header.Filename)
		s.Data, err = io.ReadAll(io.LimitReader(upload, int64(p.Max)+1))
		return s, errors.Join(err, upload.Close())
	}
	if text := []byte(r.PostForm.Get(p.Name)); len(bytes.TrimSpace(text)) > 0 {
		s.Value, s.Data = fileName(r.PostForm.Get(p.Name+nameSuffix)), bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	}
	return s, nil
}

// export returns the file of the board that an order plays on.
func (s *Server) export(ctx context.Context, o *draft) (file []byte, err error) {
	if own, given := o.setting(boardName); given {
		return own.Data, nil
	}
	if !o.takes(boardName) {
		return nil, errNotFound
	}
	settings, err := rules.Parse(o.params, o.settings...)
	if err != nil {
		return nil, err
	}
	err = s.work(ctx, func() error {
		setup, err := o.product.Game.Setup(ctx, settings)
		if err == nil {
			file, err = setup.Export()
		}
		return err
	})
	return file, err
}
