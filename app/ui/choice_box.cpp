#include "app/ui/choice_box.h"

namespace serpentine {

ChoiceBox::ChoiceBox(const Choice& choice, Settings& settings, QWidget* parent)
    : QComboBox(parent) {
    setObjectName(choice.key);
    setAccessibleName(choice.label);

    for (const Choice::Option& option : choice.options)
        addItem(option.label, option.value);

    const auto showValue = [this, choice, &settings] {
        setCurrentIndex(findData(settings.valueOf(choice)));
    };
    showValue();
    connect(&settings, &Settings::changed, this, showValue);
    connect(this, &QComboBox::currentIndexChanged, this, [this, choice, &settings] {
        if (currentData() != settings.valueOf(choice))
            settings.choose(choice, currentData().toString());
    });
}

} // namespace serpentine
