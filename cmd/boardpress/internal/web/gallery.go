package web

import (
	"bytes"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

const thumbnailPixels = 400

// extras stands for the products that are not games, as if they were a family.
const extras rules.Family = "extras"

// families are the shelves of the gallery, in order.
var families = []rules.Family{rules.Chequered, rules.Points, rules.Races, rules.Sheets, rules.Dominoes, rules.Cards, rules.Puzzles, extras}

type shelf struct {
	Family rules.Family
	Name   string
	Items  []item
}

// A gallery is the products, with the thumbnails drawn so far.
type gallery struct {
	products   []generators.Product
	thumbnails *sync.Map // from a thumbnailKey to a PNG
}

type thumbnailKey struct {
	product string
	lang    rules.Lang
}

func newGallery() gallery { return gallery{generators.Products(), new(sync.Map)} }

// An item is one product as the gallery shows it.
type item struct {
	ID, Title, Players, Link, Picture string
}

type galleryView struct {
	page
	Search       string
	Players      int
	Family       rules.Family
	PlayerCounts []int
	Families     []shelf
	Shelves      []shelf // those with something that passes the filters
}

func (s *Server) showGallery(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	v := galleryView{
		page: newPage(r), Search: query.Get("q"), Family: rules.Family(query.Get("kind")),
		PlayerCounts: []int{1, 2, 3, 4, 5, 6, 7, 8},
	}
	v.Title, v.Screen = v.Say("gallery.title"), "gallery"
	v.Players, _ = strconv.Atoi(query.Get("players")) // anything but a number is no filter
	for _, family := range families {
		shelf := shelf{Family: family, Name: v.Say("gallery.shelf." + string(family))}
		v.Families = append(v.Families, shelf)
		for _, p := range s.gallery.products {
			if familyOf(p) == shelf.Family && v.passes(p) {
				shelf.Items = append(shelf.Items, item{
					ID: p.ID, Title: p.Title.In(v.Lang), Players: v.players(p),
					Link: v.address(inLanguage(place{path: productPath(p)}, v.Lang)), Picture: v.Link("/thumbnails/" + p.ID + ".png"),
				})
			}
		}
		if shelf.Items != nil {
			v.Shelves = append(v.Shelves, shelf)
		}
	}
	return render(w, http.StatusOK, "gallery.html", v)
}

func familyOf(p generators.Product) rules.Family {
	if p.Game == nil {
		return extras
	}
	return p.Game.Family
}

func (v galleryView) passes(p generators.Product) bool {
	names := []string{p.ID}
	for _, lang := range msg.Langs() {
		names = append(names, p.Title.In(lang))
	}
	if p.Game != nil {
		names = append(names, p.Game.Aliases...)
	}
	fold := func(s string) string { return strings.ReplaceAll(strings.ToLower(s), "ё", "е") }
	all := fold(strings.Join(names, " "))
	return !slices.ContainsFunc(strings.Fields(fold(v.Search)), func(word string) bool { return !strings.Contains(all, word) }) &&
		(v.Family == "" || v.Family == familyOf(p)) &&
		(v.Players == 0 || p.Game != nil && slices.Contains(p.Game.Players, v.Players))
}

// players returns "2 players", "2–6 players" or "2, 4 players".
func (p page) players(product generators.Product) string {
	if product.Game == nil {
		return ""
	}
	return p.Say("gallery.for-players", msg.Raw(product.Game.PlayerCounts()), msg.Int(slices.Max(product.Game.Players)))
}

func (s *Server) thumbnail(w http.ResponseWriter, r *http.Request) error {
	key := thumbnailKey{strings.TrimSuffix(r.PathValue("file"), ".png"), newPage(r).Lang}
	if !slices.ContainsFunc(s.gallery.products, func(p generators.Product) bool { return p.ID == key.product }) {
		return errNotFound
	}
	picture, drawn := s.gallery.thumbnails.Load(key)
	if !drawn {
		var png bytes.Buffer
		if err := s.workers.run(r.Context(), func() error {
			return generators.Thumbnail(r.Context(), &png, key.product, thumbnailPixels, rules.Set(langName, string(key.lang)), rules.Set(rules.Seed().Name, "1"))
		}); err != nil {
			return err
		}
		picture, _ = s.gallery.thumbnails.LoadOrStore(key, png.Bytes())
	}
	w.Header().Set("Cache-Control", "max-age=3600")
	send(w, http.StatusOK, "image/png", picture.([]byte))
	return nil
}
