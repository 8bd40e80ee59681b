package web

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/boardpress/boardpress/templates/msg"
)

// The keys that pages keep in an address, beside a product's settings.
const (
	uiKey       = "ui"         // the language of the pages; that of a kit is a setting like any other
	formatKey   = "format"     // of a download
	fromKey     = "from-sheet" // the number of the first preview
	thoroughKey = "thorough"   // the thorough check was asked for
	thenKey     = "then"       // the link to follow once a form without a script has been read
)

// A place is a route with its query. Only [page.address] makes an address of it.
type place struct {
	path  string
	query url.Values
}

// with returns the place with a key set, or left out if the value is empty.
func (at place) with(key, value string) place {
	query := url.Values{}
	maps.Copy(query, at.query)
	if query.Del(key); value != "" {
		query.Set(key, value)
	}
	return place{at.path, query}
}

// folderOf returns what [http.StripPrefix] has taken off a request's path, if anything.
func folderOf(r *http.Request) string {
	if asked, err := url.ParseRequestURI(r.RequestURI); err == nil {
		if folder, ok := strings.CutSuffix(asked.Path, r.URL.Path); ok {
			return folder
		}
	}
	return ""
}

// File returns the address of a path that is the same in every language.
func (p page) File(path string) string { return p.folder + path }

// Link returns the address of a path, in the page's language.
func (p page) Link(path string) string { return p.address(place{path: path}) }

// Address returns the page's own address.
func (p page) Address() string { return p.address(p.here) }

func (p page) address(at place) string {
	return p.File(at.path) + "?" + at.with(uiKey, string(p.Lang)).query.Encode()
}

// redirect answers a request with another address.
func redirect(w http.ResponseWriter, r *http.Request, address string) error {
	http.Redirect(w, r, address, http.StatusSeeOther)
	return nil
}

// inLanguage returns a product's place with its kit in a language.
func inLanguage(at place, lang msg.Lang) place {
	if lang == msg.English {
		lang = ""
	}
	return at.with(langName, string(lang))
}

// Translations returns the page in each other language. A kit that is in the
// page's language changes with it.
func (p page) Translations() []link {
	kitFollows := p.labels.Label(langName) != "" && cmp.Or(msg.Lang(p.here.query.Get(langName)), msg.English) == p.Lang
	var links []link
	for _, lang := range msg.Langs() {
		if lang == p.Lang {
			continue
		}
		other := p
		if other.Lang = lang; kitFollows {
			other.here = inLanguage(p.here, lang)
		}
		links = append(links, link{ID: "translate-" + string(lang), Key: string(lang), Text: lang.Name(), Address: other.Address()})
	}
	return links
}

// A link leads to another page or to a file.
type link struct {
	ID            string
	Key           string // what it is for, which stays the same when the settings change
	Text, Address string
	Primary       bool
}
