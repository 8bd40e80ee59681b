package web

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// A download is made a portion at a time. Most fit in one, and so cannot fail
// after their first byte.
const portion = 1 << 20

var errCrowded = errors.New("too many large downloads are unfinished")

// download sends the kit's file, or a zip of its files.
func (s *Server) download(w http.ResponseWriter, r *http.Request) error {
	k, err := s.kitAt(r)
	if err != nil {
		return err
	}
	format := cmp.Or(generators.Format(r.URL.Query().Get(formatKey)), k.Formats()[0])
	if !slices.Contains(k.Formats(), format) {
		return rules.Refusal("", msg.New("web.no-format", msg.Or(msg.Raws(k.Formats()...)...)))
	}
	name := k.FileName(format)
	files, err := k.Files(name)
	if err != nil {
		return err
	}
	if format == generators.PNG {
		for i, f := range files {
			files[i] = finishedFirst(f)
		}
	}
	file, mediaType := files[0], mediaTypes[format]
	if len(files) > 1 {
		file, mediaType = zipped(strings.TrimSuffix(name, path.Ext(name))+"-"+string(format)+".zip", files), "application/zip"
	}
	d := delivery{server: s, ctx: untimed(r.Context()), w: w, name: file.Name, mediaType: mediaType}
	return d.deliver(file)
}

// finishedFirst returns a file that is complete before any of it is written, so
// that a picture's pixels are not kept while a client dawdles.
func finishedFirst(f generators.File) generators.File {
	return generators.File{Name: f.Name, Write: func(ctx context.Context, w io.Writer) error {
		var whole bytes.Buffer
		if err := f.Write(ctx, &whole); err != nil {
			return err
		}
		_, err := whole.WriteTo(w)
		return err
	}}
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

// A delivery is a download under way. It has a worker while it makes a portion,
// and none while the client takes it.
type delivery struct {
	server          *Server
	ctx             context.Context
	w               http.ResponseWriter
	name, mediaType string

	ready     bytes.Buffer
	working   bool  // it has a worker
	streaming bool  // a portion has been sent, and it has a place among the large downloads
	err       error // why it cannot go on
}

func (d *delivery) deliver(file generators.File) error {
	defer func() {
		if d.rest(); d.streaming {
			d.server.streams.leave()
		}
	}()
	err := d.work()
	if err == nil {
		err = file.Write(d.ctx, d)
	}
	d.rest()
	switch err = cmp.Or(d.err, err); {
	case err != nil && d.streaming:
		panic(http.ErrAbortHandler) // the browser must not keep part of a file as if it were whole
	case err != nil:
		return err
	case !d.streaming:
		d.w.Header().Set("Content-Length", strconv.Itoa(d.ready.Len()))
	}
	_ = d.send() // a client that has left cannot be told
	return nil
}

func (d *delivery) Write(p []byte) (int, error) {
	if d.err == nil && d.ready.Len() >= portion {
		d.err = d.handOver()
	}
	if d.err != nil {
		return 0, d.err
	}
	return d.ready.Write(p)
}

func (d *delivery) handOver() error {
	if d.streaming = d.streaming || d.server.streams.tryEnter(); !d.streaming {
		return errCrowded
	}
	d.rest()
	if err := d.send(); err != nil {
		return err
	}
	return d.work()
}

// send gives the client what is ready. The time allowed starts afresh, so only a
// client that has stopped is dropped.
func (d *delivery) send() error {
	attach(d.w, d.name)
	d.w.Header().Set("Content-Type", d.mediaType)
	_ = http.NewResponseController(d.w).SetWriteDeadline(time.Now().Add(maxTime)) // without a connection there is nothing to bound
	_, err := d.ready.WriteTo(d.w)
	return err
}

func (d *delivery) work() error {
	err := d.server.workers.enter(d.ctx)
	d.working = err == nil
	return err
}

func (d *delivery) rest() {
	if d.working {
		d.working = false
		d.server.workers.leave()
	}
}
