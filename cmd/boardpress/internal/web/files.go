package web

import (
	"bytes"
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/generators"
)

var mediaTypes = map[generators.Format]string{
	generators.PDF: "application/pdf", generators.SVG: "image/svg+xml", generators.PNG: "image/png",
	generators.DXF: "image/vnd.dxf", generators.CSV: "text/csv; charset=utf-8", generators.LBRN2: "application/xml",
}

// kitAt returns the kit that a request's address describes.
func (s *Server) kitAt(r *http.Request) (*generators.Kit, error) {
	o, err := draftAt(r)
	if err != nil {
		return nil, err
	}
	return s.kit(r.Context(), o)
}

func (s *Server) sheet(w http.ResponseWriter, r *http.Request) error {
	k, err := s.kitAt(r)
	if err != nil {
		return err
	}
	n, err := strconv.Atoi(strings.TrimSuffix(r.PathValue("file"), ".svg"))
	if err != nil || n < 1 || n > k.Sheets() {
		return errNotFound
	}
	return sendSVG(w, r, s.workers, func(svg io.Writer) error { return k.WriteSVG(svg, n-1) })
}

func sendSVG(w http.ResponseWriter, r *http.Request, in lane, write func(svg io.Writer) error) error {
	var svg bytes.Buffer
	if err := in.run(r.Context(), func() error { return write(&svg) }); err != nil {
		return err
	}
	send(w, http.StatusOK, mediaTypes[generators.SVG], svg.Bytes())
	return nil
}

func attach(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
