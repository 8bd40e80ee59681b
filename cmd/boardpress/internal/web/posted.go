package web

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"

	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// A posted form has been read into memory.
type posted struct {
	url.Values
	files map[string]rules.Setting // by the name of their input
}

// readForm reads a form of either encoding. Of a file that is too large it keeps
// just enough to tell, so that the rest of the form is not lost with it.
func readForm(w http.ResponseWriter, r *http.Request) (posted, error) {
	form := posted{url.Values{}, map[string]rules.Setting{}}
	r.Body = http.MaxBytesReader(w, r.Body, maxUpload)
	parts, err := r.MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		r.Body = http.MaxBytesReader(w, r.Body, maxRequest)
		err = r.ParseForm()
		form.Values = r.PostForm
	} else if err == nil {
		err = form.read(parts)
	}
	if err != nil && !isA[*http.MaxBytesError](err) {
		err = rules.Refusal("", msg.New("web.unreadable"))
	}
	return form, err
}

func (f posted) read(parts *multipart.Reader) error {
	const mostFiles = 4
	for room := int64(maxRequest); ; {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a form that is cut short wraps it
			return nil
		} else if err != nil {
			return err
		}
		data, err := io.ReadAll(io.LimitReader(part, maxRequest+1))
		if err != nil {
			return err
		}
		if part.FileName() != "" {
			f.files[part.FormName()] = rules.Setting{Value: fileName(part.FileName()), Data: data}
		} else {
			f.Add(part.FormName(), string(data))
			room -= int64(len(part.FormName()) + len(data) + 1)
		}
		if room < 0 || len(f.files) > mostFiles {
			return &http.MaxBytesError{Limit: maxRequest}
		}
	}
}
