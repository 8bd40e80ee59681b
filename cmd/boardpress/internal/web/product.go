package web

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
)

// sheetsAtOnce is how many previews a page shows; fromKey, in the address, is
// the number of the first.
const (
	sheetsAtOnce = 24
	fromKey      = "from-sheet"
)

type productView struct {
	page
	ID, Players, Provenance string
	Form                    form
	Findings                []finding
	Faults                  string // the address of the picture of a user's board

	// The rest is empty unless the kit could be made.
	Kit            *generators.Kit
	Advice         [][]phrase
	Sheets         []link
	Earlier, Later string
	Downloads      []link
	BoardFile      string
	Seeded         bool
	Night          string // the address of a lotto night with these cards
}

type link struct{ Text, Address string }

var provenances = map[rules.Provenance]rules.Text{
	rules.Described:     {EN: "As the source describes it", RU: "По описанию источника"},
	rules.Traditional:   {EN: "A traditional game", RU: "Традиционная игра"},
	rules.Reconstructed: {EN: "A reconstruction", RU: "Реконструкция"},
}

func (s *Server) showProduct(w http.ResponseWriter, r *http.Request) error {
	o, err := draftAt(r)
	if err != nil {
		return err
	}
	v := productView{page: newPage(r), ID: o.product.ID}
	v.Title, v.Players = o.product.Title.In(v.Lang), v.players(o.product)
	if g := o.product.Game; g != nil {
		v.Provenance = provenances[g.Provenance].In(v.Lang)
	}

	k, err := s.kit(r.Context(), o)
	refusal, _ := errors.AsType[*rules.InputError](err)
	refuted, _ := errors.AsType[*generators.RefutedError](err)
	status := http.StatusUnprocessableEntity
	switch {
	case refuted != nil:
		v.Findings = v.findings(refuted.Report)
		if o.takes(boardName) {
			v.Faults = v.address(o.path("/faults.svg"), o.query())
		}
	case refusal != nil:
	case err != nil:
		return err
	case len(k.Settings) > len(o.settings):
		// A seed was drawn. It goes into the address, so that the previews and the download are this kit.
		o.settings = k.Settings
		s.kits.put(o, k)
		http.Redirect(w, r, v.address(o.path(""), o.query()), http.StatusSeeOther)
		return nil
	default:
		from, _ := strconv.Atoi(r.URL.Query().Get(fromKey)) // anything but a number is the start
		status = http.StatusOK
		v.show(o, k, min(max(from, 1), k.Sheets()))
	}
	v.Form = newForm(v.page, o, refusal)
	return render(w, status, "product.html", v)
}

func (v *productView) show(o *draft, k *generators.Kit, from int) {
	query := o.query()
	with := func(path, key, value string) string {
		query.Set(key, value)
		defer query.Del(key)
		return v.address(path, query)
	}
	v.Kit, v.Findings, v.Seeded = k, v.findings(k.Report), o.has(rules.Seed().Name)
	v.Advice = v.advice(k.Summary, o.params)
	for n := from; n < from+sheetsAtOnce && n <= k.Sheets(); n++ {
		v.Sheets = append(v.Sheets, link{strconv.Itoa(n), v.address(o.path(fmt.Sprintf("/sheets/%d.svg", n)), query)})
	}
	if from > 1 {
		v.Earlier = with(o.path(""), fromKey, strconv.Itoa(from-sheetsAtOnce))
	}
	if from+sheetsAtOnce <= k.Sheets() {
		v.Later = with(o.path(""), fromKey, strconv.Itoa(from+sheetsAtOnce))
	}
	for _, format := range k.Formats() {
		if files, err := k.Files(o.product.ID + "." + string(format)); err == nil {
			v.Downloads = append(v.Downloads, link{v.downloadLabel(o, format, len(files)), with(o.path("/download"), formatKey, string(format))})
		}
	}
	if slices.ContainsFunc([]string{boardName, "invent"}, o.has) {
		v.BoardFile = v.address(o.path("/board.yaml"), query)
	}
	if o.product.ID == "lotto" {
		v.Night = v.nightFor(o)
	}
}
