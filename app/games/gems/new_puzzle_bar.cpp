#include "app/games/gems/new_puzzle_bar.h"

#include "app/ui/choice_box.h"
#include "core/gems/search/generator.h"

#include <QHBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QPushButton>

namespace serpentine {

NewPuzzleBar::NewPuzzleBar(Settings& settings, std::uint64_t seed,
                           std::function<void(const AnyBoard&)> play)
    : settings_(settings), seeds_(seed), play_(std::move(play)), button_(new QPushButton) {
    button_->setObjectName("newPuzzle");

    connect(button_, &QPushButton::clicked, this, &NewPuzzleBar::generate);
    showIdle();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    auto* label = new QLabel(lengthChoice().label);
    label->setProperty("role", "heading");
    row->addStretch();
    row->addWidget(label);
    row->addWidget(new ChoiceBox(lengthChoice(), settings));
    row->addWidget(button_);
    row->addStretch();
}

void NewPuzzleBar::hideEvent(QHideEvent* event) {
    if (event->spontaneous())
        return;
    job_.cancel();
    showIdle();
}

Choice NewPuzzleBar::lengthChoice() {
    Choice choice{"gems/puzzleMoves", tr("Length of a new puzzle:"), {}, "4", true};
    for (int moves = gems::fewestPuzzleMoves; moves <= gems::mostPuzzleMoves; ++moves)
        choice.options.append({QString::number(moves), tr("%n move(s)", nullptr, moves)});
    return choice;
}

void NewPuzzleBar::generate() {
    const int moves = settings_.valueOf(lengthChoice()).toInt();
    const auto seed = static_cast<quint32>(seeds_.below(100'000));
    button_->setText(tr("Making it…"));
    job_.start(
        [moves, seed](const auto& cancelled) {
            return gems::generatePuzzle(gems::rulebook.back(), moves, seed, cancelled);
        },
        [this, moves, seed](std::optional<gems::Design> puzzle) {
            showIdle();
            if (!puzzle)
                return;
            puzzle->title = tr("Puzzle %1-%2").arg(moves).arg(seed).toStdString();
            play_(*puzzle);
        });
}

void NewPuzzleBar::showIdle() {
    button_->setText(tr("New Puzzle"));
}

} // namespace serpentine
