#include "app/screens/map/celebration.h"

#include "app/game/loop/tween.h"
#include "app/ui/button.h"
#include "app/ui/plate.h"
#include "app/ui/ribbon.h"
#include "resources/art/confetti.h"
#include "resources/art/mascot.h"
#include "resources/art/shine.h"
#include "resources/theme/lettering.h"

namespace serpentine {

namespace {

constexpr qreal celebrationLength = 4;
constexpr QRectF celebrationPanel(-300, -230, 600, 500);
constexpr QRectF cheeringMascot(-130, -176, 260, 216);

} // namespace

Celebration::Celebration(const Occasion& occasion, QWidget* parent)
    : QWidget(parent),
      ribbon_(new Ribbon(tr("You finished %1!").arg(occasion.chapter), tones::red, this)),
      sentence_(new QLabel(this)), stars_(new Plate("chapterStars", this)),
      onward_(new Button("onward", occasion.nextChapter.isEmpty() ? tr("Hooray!") : tr("Let's Go"),
                         tones::green, {}, this)) {
    setObjectName("celebration");
    sentence_->setTextFormat(Qt::PlainText);
    sentence_->setAlignment(Qt::AlignCenter);
    sentence_->setWordWrap(true);
    sentence_->setText(occasion.nextChapter.isEmpty()
                           ? tr("You have come to the end of the road. Well done!")
                           : tr("The road goes on to %1.").arg(occasion.nextChapter));
    stars_->setStars(occasion.stars, occasion.mostStars);
    setFocusProxy(onward_);
    connect(onward_, &Button::clicked, this, &Celebration::dismissed);
}

void Celebration::animate(GameLoop& loop) {
    new Tween(loop, *this, celebrationLength, [this](qreal time) {
        time_ = time;
        update();
    });
}

QString Celebration::words() const {
    return ribbon_->text() + ' ' + stars_->accessibleName() + ". " + sentence_->text();
}

QRect Celebration::placed(const QRectF& area) const {
    const qreal scale = std::min(width() / 1000.0, height() / 800.0);
    return QRectF(QRectF(rect()).center() + area.topLeft() * scale, area.size() * scale).toRect();
}

void Celebration::resizeEvent(QResizeEvent* /*event*/) {
    ribbon_->setGeometry(placed({-480, -274, 960, 96}));
    stars_->setGeometry(placed({-112, 48, 224, 72}));
    sentence_->setGeometry(placed({-270, 122, 540, 88}));
    sentence_->setFont(heavyFont(0.32 * sentence_->height()));
    onward_->setGeometry(placed({-150, 212, 300, 100}));
}

void Celebration::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.isHighContrast() ? theme.window : withAlpha(ink, 0.6));
    paintRays(painter, theme);
    painter.setRenderHint(QPainter::Antialiasing);
    paintConfetti(painter, rect(), time_);
    const QRectF panel = placed(celebrationPanel);
    paintPanel(painter, panel, panel.height() / 44, backingOf(theme), theme);
    const QRectF mascot = placed(cheeringMascot);
    paintGlow(painter, mascot.center(), 0.72 * mascot.height(), withAlpha(tones::yellow.body, 0.7),
              theme);
    for (const auto& [at, size] : {std::pair(QPointF(-0.72, -0.2), 0.1),
                                   {{-0.54, 0.2}, 0.06},
                                   {{0.66, -0.26}, 0.07},
                                   {{0.76, 0.14}, 0.11}})
        paintGlint(painter, mascot.center() + at * mascot.height(), size * mascot.height(),
                   tones::yellow.body);
    const qreal jump = qAbs(qSin(2 * M_PI * time_)) * (1 - time_ / celebrationLength);
    paintMascot(painter, mascot.translated(0, -jump * mascot.height() / 8),
                {Mascot::Stance::Coiled, Mascot::Mood::Cheering, {0, -0.3}, jump}, theme);
}

void Celebration::paintRays(QPainter& painter, const Theme& theme) const {
    constexpr int rays = 14;
    if (theme.isHighContrast())
        return;
    const qreal turn = 0.05 * std::pow(1 - time_ / celebrationLength, 2);
    const qreal reach = width() + height();
    painter.save();
    painter.translate(rect().center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(tones::gold.light, 0.1));
    for (int ray = 0; ray < rays; ++ray)
        painter.drawPolygon(QPolygonF({{},
                                       polar(reach, (ray - 0.22) / rays - turn),
                                       polar(reach, (ray + 0.22) / rays - turn)}));
    painter.restore();
}

} // namespace serpentine
