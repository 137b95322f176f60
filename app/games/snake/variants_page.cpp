#include "app/games/snake/variants_page.h"

#include "app/game/catalogue/mode_card.h"
#include "app/ui/arrow_focus.h"
#include "app/ui/button.h"
#include "resources/art/snake/snake_pictures.h"
#include "resources/files/words/variant_words.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>

namespace serpentine {
namespace {
constexpr auto mixKey = "snake/variants";
} // namespace

VariantsPage::VariantsPage(Settings& settings, std::uint64_t seed)
    : settings_(settings), random_(seed) {
    auto* grid = new QGridLayout;
    auto* row = new QHBoxLayout;
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->addLayout(grid, 1);
    page->addLayout(row);
    for (const snake::Variant variant : snake::Variants::all().list()) {
        auto* card = new ModeCard({.title = variantTitle(variant),
                                   .description = variantLine(variant),
                                   .picture = variantPicture(variant)});
        card->setObjectName(QString::fromUtf8(table::rowOf(snake::variantNames, variant)));
        card->setCheckable(true);
        connect(card, &ModeCard::clicked, this, &VariantsPage::remember);
        const auto place = static_cast<int>(cards_.size());
        grid->addWidget(card, place / 2, place % 2);
        cards_ << card;
    }

    const auto addButton = [this, row](const char* id, const QString& text, const Tone& tone,
                                       std::optional<Symbol> symbol, const auto& run) {
        auto* button = new Button(id, text, tone, symbol);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    addButton("surprise", tr("Surprise Me"), tones::slate, {}, [this] {
        for (const snake::Variants old = mix(); mix() == old;)
            setMix(snake::randomVariants(random_, 2, 3));
        remember();
    });
    addButton("none", tr("No Twists"), tones::slate, {}, [this] {
        setMix({});
        remember();
    });
    row->addStretch();
    addButton("walled", tr("Play Walled"), tones::blue, Symbol::Play,
              [this] { Q_EMIT chosen(snake::Mode::Walled, mix()); });
    addButton("classic", tr("Play Classic"), tones::green, Symbol::Play,
              [this] { Q_EMIT chosen(snake::Mode::Classic, mix()); });

    if (const auto last =
            snake::parseVariants(settings.storage().value(mixKey).toString().toStdString()))
        setMix(*last);
    setFocusProxy(cards_.first());
}

void VariantsPage::keyPressEvent(QKeyEvent* event) {
    if (!moveFocusTowards(event->key(), *this, findChildren<QAbstractButton*>()))
        QWidget::keyPressEvent(event);
}

snake::Variants VariantsPage::mix() const {
    snake::Variants variants;
    for (const snake::Variant variant : snake::Variants::all().list())
        variants.set(variant, cards_[static_cast<int>(variant)]->isChecked());
    return variants;
}

void VariantsPage::setMix(snake::Variants variants) {
    for (const snake::Variant variant : snake::Variants::all().list())
        cards_[static_cast<int>(variant)]->setChecked(variants.has(variant));
}

void VariantsPage::remember() {
    settings_.storage().change({{mixKey, QString::fromStdString(mix().text("+"))}});
}

} // namespace serpentine
