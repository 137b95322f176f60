#include "app/screens/home/options_page.h"

#include "app/ui/button.h"
#include "resources/art/shine.h"
#include "resources/files/words/prose.h"
#include "resources/theme/lettering.h"

namespace serpentine {

namespace {

// These sizes are in pixels of the design, whose x is 0 in the middle.
constexpr QSizeF optionsSize(860, 600);
constexpr qreal optionsRow = 84;
constexpr qreal optionsPlay = 490;

QWidget* optionButton(const Choice& choice, const Choice::Option& option, Settings& settings,
                      QWidget* parent) {
    auto* button =
        new Button(choice.key + '/' + option.value, option.label, tones::slate, {}, parent);
    button->setCheckable(true);
    button->setAccessibleDescription(choice.label);
    const auto follow = [button, choice, option, &settings] {
        button->setChecked(settings.valueOf(choice) == option.value);
        button->setTone(button->isChecked() ? tones::orange : tones::slate);
        button->setSymbol(button->isChecked() ? std::optional(Symbol::Tick) : std::nullopt);
    };
    follow();
    QObject::connect(&settings, &Settings::changed, button, follow);
    QObject::connect(button, &Button::clicked, button, [follow, choice, option, &settings] {
        settings.choose(choice, option.value);
        follow();
    });
    return button;
}

} // namespace

OptionsPage::OptionsPage(const ModeInfo& mode, Settings& settings) : mode_(mode) {
    for (const Choice& choice : mode.choices)
        for (QList<QWidget*>& row = rows_.emplace_back();
             const Choice::Option& option : choice.options)
            row << optionButton(choice, option, settings, this);
    auto* play = new Button("play", tr("Play"), tones::green, Symbol::Play, this);
    play->setAccessibleDescription(Prose::paragraph({mode.title, mode.description}));
    connect(play, &Button::clicked, this, &OptionsPage::playChosen);
    setFocusProxy(play_ = play);
}

QRectF OptionsPage::at(qreal x, qreal y, qreal width, qreal height) const {
    return partOfDesign({x + optionsSize.width() / 2, y, width, height}, optionsSize, rect());
}

qreal OptionsPage::rowsTop() const {
    return optionsPlay - 14 - optionsRow * static_cast<qreal>(rows_.size());
}

void OptionsPage::resizeEvent(QResizeEvent* /*event*/) {
    for (qreal top = rowsTop(); const QList<QWidget*>& row : std::as_const(rows_)) {
        const qreal pitch = optionsSize.width() / static_cast<qreal>(row.size());
        for (qreal left = -optionsSize.width() / 2; QWidget* button : row)
            button->setGeometry(
                at(std::exchange(left, left + pitch) + 4, top, pitch - 8, optionsRow - 12)
                    .toRect());
        top += optionsRow;
    }
    play_->setGeometry(at(-180, optionsPlay, 360, 102).toRect());
}

void OptionsPage::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF line = at(-420, rowsTop() - 76, 840, 60);
    drawLettering(painter, line, mode_.description,
                  {heavyFont(0.48 * line.height()), theme.text, Qt::transparent});
    const QColor& tint = mode_.scenery.tint;
    const QRectF disc =
        paintMedallion(painter, at(-200, 4, 400, rowsTop() - 84),
                       {withLuminance(tint, 0.1), withLuminance(tint, 0.035), ink}, theme);
    paintGlow(painter, disc.center(), disc.width() / 2, withAlpha(tint, 0.7), theme);
    mode_.picture(painter, squareIn(disc, 0.66), theme.onDark());
}

} // namespace serpentine
