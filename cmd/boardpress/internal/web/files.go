package web

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
)

// formatKey, in the address of a download, names its format.
const formatKey = "format"

var mediaTypes = map[generators.Format]string{
	generators.PDF: "application/pdf", generators.SVG: "image/svg+xml", generators.PNG: "image/png",
	generators.DXF: "image/vnd.dxf", generators.CSV: "text/csv; charset=utf-8",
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
	return s.sendSVG(w, r, func(svg io.Writer) error { return k.WriteSVG(svg, n-1) })
}

// faults sends the picture of a board with its faults marked.
func (s *Server) faults(w http.ResponseWriter, r *http.Request) error {
	o, err := draftAt(r)
	if err != nil {
		return err
	}
	return s.sendSVG(w, r, func(svg io.Writer) error {
		k, err := generators.Explain(r.Context(), o.product.ID, o.settings...)
		if err != nil {
			return err
		}
		return k.WriteSVG(svg, 0)
	})
}

func (s *Server) sendSVG(w http.ResponseWriter, r *http.Request, write func(svg io.Writer) error) error {
	var svg bytes.Buffer
	if err := s.work(r.Context(), func() error { return write(&svg) }); err != nil {
		return err
	}
	send(w, http.StatusOK, mediaTypes[generators.SVG], svg.Bytes())
	return nil
}

func (s *Server) boardFile(w http.ResponseWriter, r *http.Request) error {
	o, err := draftAt(r)
	if err != nil {
		return err
	}
	file, err := s.export(r.Context(), o)
	if err != nil {
		return err
	}
	own, _ := o.setting(boardName)
	attach(w, strings.TrimSuffix(fileName(own.Value), ".yaml")+".yaml")
	send(w, http.StatusOK, "application/yaml", file)
	return nil
}

func attach(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

func (p page) downloadLabel(o *draft, format generators.Format, files int) string {
	label := strings.ToUpper(string(format))
	if o.laser() && format != generators.SVG && format != generators.DXF {
		label = p.Say("Preview as ", "Эскиз в ") + label
	}
	if files > 1 {
		label += " (zip)"
	}
	return label
}

// download streams the kit's file, or a zip of its files.
func (s *Server) download(w http.ResponseWriter, r *http.Request) error {
	k, err := s.kitAt(r)
	if err != nil {
		return err
	}
	format := cmp.Or(generators.Format(r.URL.Query().Get(formatKey)), k.Formats()[0])
	if !slices.Contains(k.Formats(), format) {
		return &rules.InputError{Message: fmt.Sprintf("this kit has no such format; choose from %v", k.Formats())}
	}
	files, err := k.Files(k.Product.ID + "." + string(format))
	if err != nil {
		return err
	}
	file, mediaType := files[0], mediaTypes[format]
	if len(files) > 1 {
		file, mediaType = zipped(k.Product.ID+".zip", files), "application/zip"
	}
	return s.work(r.Context(), func() error {
		attach(w, file.Name)
		w.Header().Set("Content-Type", mediaType)
		if file.Write(r.Context(), w) != nil {
			panic(http.ErrAbortHandler) // the browser must not keep part of a file as if it were whole
		}
		return nil
	})
}

func zipped(name string, files []generators.File) generators.File {
	return generators.File{Name: name, Write: func(ctx context.Context, w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, f := range files {
			// A fixed date keeps the same kit the same bytes.
			entry, err := archive.CreateHeader(&zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)})
			if err == nil {
				err = f.Write(ctx, entry)
			}
			if err != nil {
				return err
			}
		}
		return archive.Close()
	}}
}
