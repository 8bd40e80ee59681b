package web

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

const (
	uploadName = boardName + "-file"  // the input that takes a board file
	asideName  = boardName + "-aside" // the key of a board that was put away, and can be brought back
)

func (o *draft) readAside(values url.Values) {
	if file, err := fileIn(values, asideName); err == nil { // one that is damaged is no use, and does no harm
		o.aside = file
	}
}

// useBoard puts the user's board aside, and plays on a file in its place, or on
// the usual board if the file has no data.
func (o *draft) useBoard(file rules.Setting) {
	if own, given := o.setting(boardName); given && !bytes.Equal(own.Data, file.Data) {
		o.aside, o.aside.Name = own, asideName
	} else if bytes.Equal(o.aside.Data, file.Data) {
		o.aside = rules.Setting{}
	}
	if o.drop(boardName); file.Data != nil {
		file.Name = boardName
		o.drop(inventName)
		o.settings = append(o.settings, file)
	}
}

// takeUpload plays on an uploaded file. If that cannot be a board file at all, it
// changes nothing and says why.
func (o *draft) takeUpload(file rules.Setting) (refusal msg.Message) {
	text, err := layouts.Text(file.Data)
	switch {
	case err != nil:
		refusal = msg.Of(err)
	case strings.TrimSpace(text) == "":
		refusal = msg.New("maker.upload-empty")
	default:
		o.useBoard(textFile(boardName, file.Value, text))
		return msg.Message{}
	}
	return msg.New("maker.upload-refused", msg.Quote(file.Value), refusal)
}

// textFile returns a file as it comes back from a text area, whose line ends are the browser's.
func textFile(option, name, text string) rules.Setting {
	return rules.Setting{Name: option, Value: fileName(name), Data: []byte(strings.ReplaceAll(text, "\r\n", "\n"))}
}

// textOf returns a file for a text area.
func textOf(file rules.Setting) string {
	if text, err := layouts.Text(file.Data); err == nil {
		return text
	}
	return strings.ToValidUTF8(string(file.Data), "\uFFFD") // the field says what is wrong with it
}

// export returns the file of the board that a draft plays on, playable or not.
func (s *Server) export(ctx context.Context, o *draft) (file []byte, err error) {
	if own, given := o.setting(boardName); given {
		return own.Data, nil
	}
	if !declares(o.params, boardName) {
		return nil, errNotFound
	}
	settings, err := rules.Parse(o.params, o.game().settings...)
	if err != nil {
		return nil, err
	}
	err = s.workers.run(ctx, func() error {
		setup, err := o.product.Game.Setup(ctx, settings)
		if err == nil {
			file, err = setup.Export()
		}
		return err
	})
	return file, err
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

// faults sends the picture of a board with its faults marked.
func (s *Server) faults(w http.ResponseWriter, r *http.Request) error {
	o, err := draftAt(r)
	if err != nil {
		return err
	}
	return sendSVG(w, r, s.verifiers, func(svg io.Writer) error {
		k, err := generators.Explain(r.Context(), o.product.ID, o.settings...)
		if err != nil {
			return err
		}
		return k.WriteSVG(svg, 0)
	})
}
