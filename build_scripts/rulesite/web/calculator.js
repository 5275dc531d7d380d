// The entry point of calculators, which only pages with one load.

import { CalculatorElement } from "./calculator/element.js";
import { define } from "./widgets.js";

define({ calculator: CalculatorElement });
