#include "editor/panels/fill_options.h"

#include "core/gems/search/fill.h"
#include "editor/document/balance_advice.h"
#include "editor/document/verdicts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

#include <algorithm>
#include <utility>

namespace serpentine {

FillOptions::FillOptions(HelpRequest& request, const gems::Design& design) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(fontMetrics().height() * 2 / 3);

    auto* levels = new QHBoxLayout;
    layout->addLayout(levels);
    for (const Difficulty difficulty : BalanceAdvice::difficulties) {
        auto* level = new QRadioButton(Verdicts::nameOf(difficulty));
        levels->addWidget(level);
        level->setChecked(difficulty == request.difficulty);
        if (level->isChecked())
            setFocusProxy(level);
        connect(level, &QRadioButton::toggled, this, [this, &request, difficulty](bool on) {
            if (on && std::exchange(request.difficulty, difficulty) != difficulty)
                Q_EMIT asked();
        });
    }

    auto* moves = new QSpinBox;
    moves->setRange(0, gems::mostFillMoves);
    //: Any number of moves.
    moves->setSpecialValueText(tr("Any"));
    moves->setValue(request.moves);
    moves->setAccessibleName(tr("Moves of the shortest solution"));
    connect(moves, &QSpinBox::valueChanged, this, [this, &request](int value) {
        // Pressing Enter emits the unchanged value before it triggers Apply.
        if (std::exchange(request.moves, value) != value)
            Q_EMIT asked();
    });
    auto* label = new QLabel(tr("&Moves:"));
    label->setBuddy(moves);
    auto* another = new QPushButton(tr("A&nother"));
    another->setAutoDefault(false);
    connect(another, &QPushButton::clicked, this, &FillOptions::asked);
    auto* row = new QHBoxLayout;
    layout->addLayout(row);
    row->addWidget(label);
    row->addWidget(moves);
    row->addStretch();
    row->addWidget(another);

    if (std::ranges::count(design.cells, gems::Kind::Empty, &gems::Piece::kind) == 0)
        return;
    auto* form = new QCheckBox(tr("&Keep its form"));
    form->setToolTip(tr("The board is cut to the shape, so that it does not fall into a heap."));
    form->setAccessibleDescription(form->toolTip());
    form->setChecked(request.keepsForm);
    connect(form, &QCheckBox::toggled, this, [this, &request](bool on) {
        request.keepsForm = on;
        Q_EMIT asked();
    });
    layout->addWidget(form);
}

} // namespace serpentine
