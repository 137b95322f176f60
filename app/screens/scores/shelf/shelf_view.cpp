#include "app/screens/scores/shelf/shelf_view.h"

#include "app/screens/scores/game_list.h"
#include "app/screens/scores/game_text.h"
#include "app/screens/scores/plain_label.h"
#include "app/screens/scores/shelf/improvement.h"
#include "app/screens/scores/shelf/medal_rail.h"
#include "app/ui/picture_box.h"
#include "resources/art/emblems.h"
#include "resources/files/words/prose.h"
#include "resources/theme/drawing.h"

#include <QBoxLayout>

namespace serpentine {
namespace {

constexpr int latestShown = 20;

} // namespace

ShelfView::ShelfView(const HistorySources& sources, EndPictures& pictures)
    : sources_(sources), face_(new PictureBox(paintPerson, {3.2, 3.2})),
      name_(plainLabel("heading")), totals_(plainLabel("quiet")), sentence_(plainLabel("")),
      flame_(new PictureBox(paintFlame, {2.6, 2.6})), streak_(plainLabel("heading")),
      medals_(new MedalRail(sources)),
      latest_(new GameList(sources, pictures, GameList::Form::OnePlayer)) {
    latest_->setAccessibleName(tr("Latest games"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(createHeader());
    column->addWidget(medals_);
    column->addWidget(latest_, 1);
    connect(medals_, &MedalRail::chosen, this, &ShelfView::tableChosen);
    connect(latest_, &GameList::chosen, this, &ShelfView::gameChosen);
}

QLayout* ShelfView::createHeader() {
    for (QLabel* label : {name_, totals_, streak_})
        label->setWordWrap(false);
    // A long total gives way, rather than widen the page.
    totals_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* title = new QHBoxLayout;
    title->setSpacing(12);
    title->addWidget(name_);
    title->addWidget(totals_, 1);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addLayout(title);
    words->addWidget(sentence_);
    words->addStretch();
    auto* row = new QHBoxLayout;
    row->addWidget(face_);
    row->addLayout(words, 1);
    row->addWidget(flame_);
    row->addWidget(streak_);
    return row;
}

void ShelfView::read(const Store& store) {
    const QString name = sources_.roster.current().name;
    shelf_ = Shelf::read(store, name);
    if (std::exchange(owner_, name) != name)
        honours_.reset();
    face_->setPicture(
        [face = sources_.faceOf(name)](QPainter& painter, const QRectF& area, const Theme& theme) {
            face(painter, squareIn(paintMedallion(painter, area, tones::blue, theme), 1.08), theme);
        });
    name_->setText(
        name_->fontMetrics().elidedText(name, Qt::ElideRight, 8 * name_->fontMetrics().height()));
    sentence_->setText(shelf_.games > 0 ? Improvement::in(shelf_.latest)
                                        : tr("Finish a game to start your own shelf."));
    latest_->games().show(shelf_.latest.mid(0, latestShown));
    showHonours();
    askAgain_ = asking_;
    if (!std::exchange(asking_, true))
        askForHonours();
}

void ShelfView::askForHonours() {
    askAgain_ = false;
    sources_.keeper.start(
        [player = owner_, today = sources_.calendar.today()](const Store& store) {
            return attempt([&] { return Honours::read(store, player, today); });
        },
        this,
        [this](const StoreResult<Honours>& honours) {
            if (askAgain_)
                return askForHonours();
            asking_ = false;
            if (honours)
                honours_ = *honours;
            showHonours();
        });
}

void ShelfView::showHonours() {
    const int records = honours_ ? honours_->records() : 0;
    totals_->setText(
        GameText::joined({records > 0 ? tr("%Ln record(s)", nullptr, records) : QString(),
                          tr("%Ln game(s)", nullptr, static_cast<int>(shelf_.games)),
                          shelf_.games > 0 ? GameText::timePlayed(shelf_.durationMs) : QString()}));
    const int days = honours_ ? honours_->streak.current : 0;
    streak_->setText(tr("Streak: %n day(s)", nullptr, days));
    streak_->setVisible(days > 0);
    flame_->setVisible(days > 0);
    medals_->setHonours(honours_);
    setAccessibleDescription(
        Prose::paragraph({owner_, totals_->text(), streak_->text(), sentence_->text()}));
}

} // namespace serpentine
