import { Pages } from "./library/Pages";
import { mount } from "./ui/page";

mount(<Pages />);
