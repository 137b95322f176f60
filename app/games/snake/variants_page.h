#pragma once

#include "app/settings/settings.h"
#include "core/session/snake/snake_modes.h"

#include <QWidget>

namespace serpentine {

class ModeCard;

/// Lets the player choose a mix of variants, and remembers it.
class VariantsPage : public QWidget {
    Q_OBJECT

public:
    VariantsPage(Settings& settings, std::uint64_t seed);

Q_SIGNALS:
    void chosen(serpentine::snake::Mode mode, serpentine::snake::Variants mix);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    snake::Variants mix() const;
    void setMix(snake::Variants variants);
    void remember();

    Settings& settings_;
    Random random_;
    QList<ModeCard*> cards_; ///< In the order of Variant.
};

} // namespace serpentine
