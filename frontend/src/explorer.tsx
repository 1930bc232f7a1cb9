import { Explorer } from "./explorer/Explorer";
import { mount } from "./ui/page";

mount(<Explorer />);
